"""The mazes. test-file.ts writes the grader's own in place of this file, which only gives their types."""

from typing import Dict, List, Tuple

TESTS: List[Tuple[str, str]] = []
MAZES: Dict[str, str] = {}
