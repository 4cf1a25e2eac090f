from typing import List, Tuple

from solution import Robot


def orders(maze: List[List[bool]], exit: Tuple[int, int]) -> str:
    free = {(x, y) for y, row in enumerate(maze) for x, is_free in enumerate(row) if is_free}
    return Robot(free).drive_to((exit[1], exit[0]))
