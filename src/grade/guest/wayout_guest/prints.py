"""Collects what a solution prints, without letting a flood fill the memory."""

import builtins
import contextlib
import io
import sys
from typing import IO, Callable, Dict, Optional, cast

KEPT_BYTES = 16384
real_print = builtins.print


class Sink(io.RawIOBase):
    def __init__(self, on_full: Callable[[], None]) -> None:
        self._on_full = on_full
        self.kept = b""
        self.length = 0

    def writable(self) -> bool:
        return True

    def write(self, data: object) -> int:
        chunk = cast(memoryview, data)
        self.kept += bytes(chunk[: KEPT_BYTES - len(self.kept)])
        self.length += len(chunk)
        if self.length > KEPT_BYTES:
            self._on_full()
        return len(chunk)

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open, for the next call's prints."""


class Prints:
    def __init__(self) -> None:
        self._sink = Sink(self._skip_prints)
        self._stream = io.TextIOWrapper(io.BufferedWriter(self._sink), "utf-8", "backslashreplace", "\n")

    def capture(self) -> None:
        sys.stdout = sys.stderr = self._stream

    def take(self) -> Optional[Dict[str, object]]:
        """What has been printed since the last time: its beginning, and its length."""
        # The solution may have taken the stream apart, or been stopped in the middle of a print.
        with contextlib.suppress(ValueError, RuntimeError):
            self._stream.flush()
        if builtins.print == self._print_elsewhere:
            builtins.print = real_print
        sink = self._sink
        if not sink.length:
            return None
        text = sink.kept.decode("utf-8", "replace")
        length = len(text) + sink.length - len(sink.kept)
        sink.kept, sink.length = b"", 0
        return {"text": text, "length": length}

    def _skip_prints(self) -> None:
        """No more is kept, and turning long lists into text can take most of a solution's time."""
        if builtins.print is real_print:
            builtins.print = self._print_elsewhere

    def _print_elsewhere(
        self,
        *values: object,
        sep: Optional[str] = " ",
        end: Optional[str] = "\n",
        file: Optional[IO[str]] = None,
        flush: bool = False,
    ) -> None:
        """Stands in for `print` until the call ends. It still prints to a file of the solution's own."""
        if (file or sys.stdout) is not self._stream or self._sink.length <= KEPT_BYTES:
            real_print(*values, sep=sep, end=end, file=file, flush=flush)
