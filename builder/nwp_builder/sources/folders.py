"""Which files of a folder or an archive are read, and in what order."""

import os
import stat
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from nwp_builder.core.atomic import is_scratch
from nwp_builder.sources.formats import ARCHIVE_SUFFIXES, bare_name, reason_by_name
from nwp_builder.sources.options import ReadOptions

# These names are hidden on the system that makes them, but a copy may have lost the mark.
_HIDDEN_NAMES = ("__macosx", "appdata", "$recycle.bin", "system volume information")


class Found(NamedTuple):
    """A file or folder met on a walk, with its path from the top and any reason to skip it."""

    path: Path
    relative: str
    refusal: str = ""


def walk(folder: Path, options: ReadOptions) -> Iterator[Found]:
    """What the globs pick, sorted by name. Links are followed, but nothing is visited twice."""
    seen: set[str] = set()
    pending = [(folder, "")]
    while pending:
        path, relative = pending.pop()
        if is_excluded(relative, options) or (relative and is_scratch(path.name)):
            continue
        try:
            is_folder = path.is_dir()
            if not is_folder and not is_included(relative, options):
                continue
            if relative and _is_marked_hidden(path):
                yield Found(path, relative, "hidden")
            elif reason := refusal(relative, options, is_folder):
                yield Found(path, relative, reason)
            elif (real := os.path.realpath(path, strict=True)) not in seen:
                seen.add(real)
                if is_folder:
                    names = sorted((child.name for child in path.iterdir()), reverse=True)
                    pending += [(path / name, f"{relative}/{name}") for name in names]
                else:
                    yield Found(path, relative, "" if path.is_file() else "not a regular file")
        except OSError as error:
            yield Found(path, relative, (error.strerror or "unreadable").lower())


def _is_marked_hidden(path: Path) -> bool:
    """Windows keeps the mark among a file's attributes, and macOS among its flags."""
    status = path.lstat()
    return bool(
        getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        or getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    )


def is_excluded(relative: str, options: ReadOptions) -> bool:
    return bool(relative) and _matches(relative, options.exclude)


def is_included(relative: str, options: ReadOptions) -> bool:
    """An archive always is, because the globs apply to what it holds."""
    return (
        not options.include
        or _matches(relative, options.include)
        or bare_name(relative).endswith(ARCHIVE_SUFFIXES)
    )


def refusal(relative: str, options: ReadOptions, is_folder: bool = False) -> str:
    """Why a file is not worth opening, going by its path; empty if it is."""
    names = [name for name in relative.split("/") if name not in ("", ".", "..")]
    if any(name.startswith(".") or name.lower() in _HIDDEN_NAMES for name in names):
        return "hidden"
    if not names or is_folder:
        return ""
    name = names[-1]
    if name.startswith("~$") or name.endswith("~") or name[0] == name[-1] == "#":
        return "an editor's lock or backup file"
    # A glob that names the suffix, as "*.log" does, shows that such files are wanted.
    suffix = Path(bare_name(name)).suffix
    asked_for = tuple(glob for glob in options.include if suffix in Path(glob.lower()).suffixes)
    return "" if _matches(relative, asked_for) else reason_by_name(name)


def _matches(relative: str, globs: tuple[str, ...]) -> bool:
    """A glob may match any run of whole names in the path, in any letter case."""
    paths = {normalize("NFC", f"/{path}/") for path in (relative.lower(), bare_name(relative))}
    for glob in globs:
        glob = normalize("NFC", glob.lower()).replace("\\", "/").removeprefix("./").strip("/")
        if any(fnmatchcase(path, f"*/{glob.replace('**/', '*')}/*") for path in paths):
            return True
    return False
