from typing import List, Tuple


def find_path(cellar: List[str]) -> List[Tuple[int, int]]:
    """Return the cells from A to B as (row, col), or [] if there is no way."""
    return []


if __name__ == "__main__":
    cellar = [
        "#####",
        "#A#B#",
        "#   #",
        "#####",
    ]
    print(find_path(cellar))
