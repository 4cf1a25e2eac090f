from collections import deque
from typing import Set, Tuple

MOVES = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}


class Robot:
    def __init__(self, free: Set[Tuple[int, int]]) -> None:
        self.free = free

    def drive_to(self, goal: Tuple[int, int]) -> str:
        orders = {(0, 0): ""}
        queue = deque([(0, 0)])
        while goal not in orders:
            x, y = queue.popleft()
            for order, (right, down) in MOVES.items():
                place = (x + right, y + down)
                if place in self.free and place not in orders:
                    orders[place] = orders[x, y] + order
                    queue.append(place)
        return orders[goal]
