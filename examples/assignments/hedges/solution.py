from collections import deque
from typing import List


class Garden:
    def steps_out(self, garden: List[List[int]], row: int, col: int) -> int:
        rows, cols = len(garden), len(garden[0])
        garden[row][col] = 1
        queue = deque([(row, col, 0)])
        while queue:
            row, col, steps = queue.popleft()
            for r, c in ((row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and garden[r][c] == 0:
                    if r in (0, rows - 1) or c in (0, cols - 1):
                        return steps + 1
                    garden[r][c] = 1
                    queue.append((r, c, steps + 1))
        return -1
