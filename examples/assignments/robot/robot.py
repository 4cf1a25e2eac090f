from typing import Set, Tuple


class Robot:
    def __init__(self, free: Set[Tuple[int, int]]) -> None:
        self.free = free

    def drive_to(self, goal: Tuple[int, int]) -> str:
        """Return a shortest string of orders, such as "RRD"."""
        raise NotImplementedError


if __name__ == "__main__":
    print(Robot({(0, 0), (1, 0), (1, 1)}).drive_to((1, 1)))
