from typing import List, Set, Tuple


def find_path(cellar: List[str]) -> List[Tuple[int, int]]:
    path: List[Tuple[int, int]] = []
    seen: Set[Tuple[int, int]] = set()

    def explore(row: int, col: int) -> bool:
        if cellar[row][col] == "#" or (row, col) in seen:
            return False
        seen.add((row, col))
        path.append((row, col))
        if cellar[row][col] == "B":
            return True
        if explore(row - 1, col) or explore(row, col + 1) or explore(row + 1, col) or explore(row, col - 1):
            return True
        path.pop()
        return False

    for row, tiles in enumerate(cellar):
        if "A" in tiles:
            explore(row, tiles.index("A"))
    return path
