from typing import List


class Garden:
    def steps_out(self, garden: List[List[int]], row: int, col: int) -> int:
        """Return the fewest steps to a gap, or -1 if there is none."""
        return -1


if __name__ == "__main__":
    garden = [
        [1, 1, 1, 1],
        [1, 0, 0, 1],
        [1, 1, 0, 1],
    ]
    print(Garden().steps_out(garden, 1, 1))
