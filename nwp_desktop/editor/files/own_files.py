"""Notes about files that nwp saved, so that it can always open them again.

Without a note, the detector might mistake the encoding, or a text that grew past a limit would be
refused. A note is a file named after the size and SHA-256 of the saved bytes. It holds their
encoding.
"""

from contextlib import suppress
from pathlib import Path

from nwp_desktop.engine import paths

_MOST_NOTES = 2000


def note(size: int, digest: str, encoding: str) -> None:
    with suppress(OSError):
        _folder().mkdir(mode=0o700, exist_ok=True)
        (_folder() / f"{size}-{digest}").write_text(encoding, encoding="ascii")
        notes = list(_folder().iterdir())
        if len(notes) > _MOST_NOTES:
            min(notes, key=lambda path: path.stat().st_mtime).unlink()


def encoding_of(size: int, digest: str) -> str | None:
    """None unless nwp saved these bytes and made a note of it."""
    with suppress(OSError, ValueError, LookupError):
        encoding = (_folder() / f"{size}-{digest}").read_text(encoding="ascii")
        "".encode(encoding)  # Raises unless it names a text encoding.
        return encoding
    return None


def has_size(size: int) -> bool:
    with suppress(OSError):
        return any(_folder().glob(f"{size}-*"))
    return False


def _folder() -> Path:
    return paths.data_dir() / "encodings"
