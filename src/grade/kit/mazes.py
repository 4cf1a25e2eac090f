"""The assignment and its mazes, which test-file.ts writes in place of this file of their types."""

from typing import Dict, List, Tuple

FILE_NAME = ""
ASSIGNMENT: Dict[str, object] = {}
TESTS: List[Tuple[str, str]] = []
MAZES: Dict[str, str] = {}
