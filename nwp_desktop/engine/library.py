"""The writer's own databases, by name, and which of them serve a language."""

import re
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.errors import ModelError, NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.metadata import Metadata
from nwp_builder.core.model_format import open_model
from nwp_desktop.engine import paths

SHIPPED = "English"
"""Stands for the shipped model of whichever language is written. Settings files hold this name."""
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


def entries(language: Language | None = None) -> list[LibraryEntry]:
    """The shipped database for the language, then the writer's in alphabetical order."""
    return [_entry(name, language) for name in (SHIPPED, *_own_names())]


def path_of(name: str, language: Language | None = None) -> Path:
    if name == SHIPPED:
        return paths.shipped_model(language)
    return paths.databases_dir() / f"{name}.db"


def selection(names: Sequence[str], language: Language | None = None) -> list[Path]:
    return [path_of(name, language) for name in names or [SHIPPED]]


def language_of(name: str) -> Language | None:
    """The language of one of the writer's databases; None if it cannot be opened."""
    metadata = None if name == SHIPPED else _entry(name).metadata
    return Language.of(metadata.language) if metadata else None


def languages(names: Sequence[str]) -> list[Language]:
    """The language of each of the writer's own databases among these."""
    return [language for language in map(language_of, names) if language]


def in_use(ticked: Sequence[str], language: Language) -> list[str]:
    """Those of the ticked databases that suggestions come from when writing in a language.

    A database of unknown language serves all. One that cannot be opened stays, so that the
    writer is told. The shipped model is added when none of the writer's own is in the language.
    """
    own = {name: language_of(name) for name in ticked if name != SHIPPED}
    matching = [name for name, its in own.items() if its and its.same_as(language)]
    names = [
        name for name, its in own.items() if name in matching or not (its and its.is_determined)
    ]
    needs_shipped = language.model and (SHIPPED in ticked or not matching)
    return [*names, SHIPPED] if needs_shipped else names


def language_served(ticked: Sequence[str], preferred: Language) -> Language:
    """The preferred language if a ticked database is for it, or else the first database's."""
    own = languages(ticked)
    is_served = any(map(preferred.same_as, own)) or (SHIPPED in ticked and preferred.model)
    return preferred if is_served or not own else own[0]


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
    try:
        names = [path.stem for path in paths.databases_dir().glob("*.db")]
    except OSError:
        return []  # A build would meet the same fault, and name it.
    return sorted((name for name in names if name != SHIPPED), key=str.casefold)


def _entry(name: str, language: Language | None = None) -> LibraryEntry:
    path = path_of(name, language)
    try:
        database, metadata = open_model(path)
    except (ModelError, OSError) as error:
        return LibraryEntry(name, path, 0, None, str(error))
    with closing(database):
        return LibraryEntry(name, path, path.stat().st_size, metadata, "")
