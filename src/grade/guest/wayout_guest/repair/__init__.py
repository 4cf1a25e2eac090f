"""Finds the line that holds a mistake, by trying small edits. Start with `search.py`."""
