"""The writer's own databases, by name."""

import re
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.errors import ModelError, NwpError
from nwp_builder.core.metadata import Metadata
from nwp_builder.core.model_format import open_model
from nwp_desktop.engine import paths

SHIPPED = "English"
LONGEST_NAME = 60
# What any of the three platforms forbids in a file name.
_FORBIDDEN = re.compile(
    r'[<>:"/\\|?*\x00-\x1f]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE
)


class LibraryEntry(NamedTuple):
    """One database in the list."""

    name: str
    path: Path
    size: int
    metadata: Metadata | None
    """None if the database cannot be opened."""
    problem: str
    """Why it cannot be used; empty if it can."""


def entries() -> list[LibraryEntry]:
    """The shipped database, then the writer's in alphabetical order."""
    return [_entry(name) for name in (SHIPPED, *_own_names())]


def path_of(name: str) -> Path:
    return paths.shipped_model() if name == SHIPPED else paths.databases_dir() / f"{name}.db"


def selection(names: list[str]) -> list[Path]:
    return [path_of(name) for name in names or [SHIPPED]]


def new_path(name: str, renaming: str = "") -> Path:
    """Where a database of this name would go; an error if the name is unfit or taken."""
    if not name or len(name) > LONGEST_NAME or _FORBIDDEN.search(name):
        raise NwpError(
            f'Use a name of 1 to {LONGEST_NAME} characters, without < > : " / \\ | ? or *,'
            " that has no dot or space at either end."
        )
    if name.casefold() in {n.casefold() for n in (SHIPPED, *_own_names()) if n != renaming}:
        raise NwpError(f"There is already a database called “{name}”.")
    return path_of(name)


def rename(name: str, new_name: str) -> None:
    """Windows refuses this, and `remove`, while a Predictor has the database open."""
    try:
        _own(name).rename(new_path(new_name, renaming=name))
    except OSError as error:
        raise NwpError(f"Cannot rename “{name}”: {error.strerror}.") from error


def remove(name: str) -> None:
    try:
        _own(name).unlink()
    except OSError as error:
        raise NwpError(f"Cannot remove “{name}”: {error.strerror}.") from error


def _own(name: str) -> Path:
    if name not in _own_names():
        raise NwpError(f"“{name}” is not one of your own databases.")
    return path_of(name)


def _own_names() -> list[str]:
    names = (path.stem for path in paths.databases_dir().glob("*.db"))
    return sorted((name for name in names if name != SHIPPED), key=str.casefold)


def _entry(name: str) -> LibraryEntry:
    path = path_of(name)
    try:
        database, metadata = open_model(path)
    except ModelError as error:
        return LibraryEntry(name, path, 0, None, str(error))
    with closing(database):
        return LibraryEntry(name, path, path.stat().st_size, metadata, "")
