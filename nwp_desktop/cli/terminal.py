"""Writing to a terminal safely."""

import sys
import time
import unicodedata
from typing import Self

_REDRAW_SECONDS = 0.1
_LOG_SECONDS = 5


def printable(text: str) -> str:
    """With control characters spelled out, so that a word or file name cannot drive a terminal."""
    return "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in text
    )


class ProgressLine:
    """One line that is redrawn on a terminal; in a log, a line for each stage and now and then."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._stage, self._shown_at, self._width = "", 0.0, 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        now, pause = time.monotonic(), _REDRAW_SECONDS if self._live else _LOG_SECONDS
        if stage == self._stage and now - self._shown_at < pause:
            return
        self._stage, self._shown_at = stage, now
        text = f"{stage} {min(done / total, 1):.0%}" if total else f"{stage}..."
        if self._live:
            self._draw(text)
        else:
            print(text, file=sys.stderr)

    def _draw(self, text: str) -> None:
        print(f"\r{' ' * self._width}\r{text}", end="", file=sys.stderr, flush=True)
        self._width = len(text)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            self._draw("")
