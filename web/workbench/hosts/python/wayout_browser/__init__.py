"""What the workbench adds to the grader's guest: running the main section, and recording a call."""
