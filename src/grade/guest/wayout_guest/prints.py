"""Collects what a solution prints, without letting a flood fill the memory."""

import contextlib
import io
import sys
from typing import Dict, Optional, cast

KEPT_BYTES = 16384


class Sink(io.RawIOBase):
    def __init__(self) -> None:
        self.kept = b""
        self.length = 0

    def writable(self) -> bool:
        return True

    def write(self, data: object) -> int:
        chunk = cast(memoryview, data)
        self.kept += bytes(chunk[: KEPT_BYTES - len(self.kept)])
        self.length += len(chunk)
        return len(chunk)

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open, for the next call's prints."""


class Prints:
    def __init__(self) -> None:
        self._sink = Sink()
        self._stream = io.TextIOWrapper(io.BufferedWriter(self._sink), "utf-8", "backslashreplace", "\n")

    def capture(self) -> None:
        sys.stdout = sys.stderr = self._stream

    def take(self) -> Optional[Dict[str, object]]:
        """What has been printed since the last time: its beginning, and its length."""
        # The solution may have taken the stream apart, or been stopped in the middle of a print.
        with contextlib.suppress(ValueError, RuntimeError):
            self._stream.flush()
        sink = self._sink
        if not sink.length:
            return None
        text = sink.kept.decode("utf-8", "replace")
        length = len(text) + sink.length - len(sink.kept)
        sink.kept, sink.length = b"", 0
        return {"text": text, "length": length}
