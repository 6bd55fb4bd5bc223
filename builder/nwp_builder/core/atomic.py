"""Files that appear whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nwp_builder.core.errors import NwpError


@contextmanager
def replacing(output: Path) -> Iterator[Path]:
    """A private scratch file that takes the place of `output` if the block succeeds."""
    target = output.resolve()
    with writing_to(output):
        handle, name = tempfile.mkstemp(prefix=".nwp-", suffix=".tmp", dir=target.parent)
        os.close(handle)
        scratch = Path(name)
        try:
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)


@contextmanager
def writing_to(output: Path) -> Iterator[None]:
    """Turns a full disk, a missing folder and the like into a message."""
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        raise NwpError(f"Cannot write {output}: {reason}.") from error
