"""Gathers the licences of all that the frozen nwp holds, into one text."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from contents import Entry
from project import HERE, ROOT, VERSION, BuildError

_LICENCE_FILE = re.compile(r"(^|/)(licen[cs]e|copying|notice|thirdpartynotice)", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi")
# Qt's wheels hold no licence texts.
_QT = ("pyside6", "shiboken6")

Section = tuple[str, list[Path]]


def text(entries: list[Entry]) -> str:
    """Credits each package that has a file among those that were bundled."""
    bundled = set(map(_origin, entries))
    resources = ROOT / "resources" / "nwp_resources"
    sections = [
        (f"nwp {VERSION}", [ROOT / "LICENSE"]),
        ("The models and word lists", sorted(resources.rglob("CREDITS.md"))),
        (f"Python {platform.python_version()}", [_pythons_licence()]),
        *_conda_sections(bundled),
        *_wheel_sections(bundled),
    ]
    if sys.platform == "win32":
        sections.append(("NSIS, which made the installer", [HERE / "licences" / "NSIS.txt"]))
    parts = ["nwp includes the following. Their licences are below, in the same order.\n"]
    parts += [f"  {title}" for title, _ in sections]
    for title, files in sections:
        if not files:
            raise BuildError(f"{title} is bundled, but its licence was not found.")
        parts.append(f"\n\n{'=' * 78}\n{title}\n{'=' * 78}")
        texts = dict.fromkeys(path.read_text("utf-8", "replace").strip() for path in files)
        parts += [f"\n{each}" for each in texts]
    return "\n".join(parts) + "\n"


def _origin(entry: Entry) -> Path:
    name, source, _ = entry
    # A loose module's source is PyInstaller's compiled copy of it.
    if name.endswith(".pyc"):
        return Path(sysconfig.get_path("purelib"), name).with_suffix(".py")
    return Path(source or "")


def _pythons_licence() -> Path:
    places = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    return next(path for place in places for path in place.glob("LICENSE*.txt"))


def _conda_sections(bundled: set[Path]) -> Iterator[Section]:
    """The libraries beside a Python from conda. Those of python.org's are in its own licence."""
    for record in sorted(Path(sys.base_prefix, "conda-meta").glob("*.json")):
        package = json.loads(record.read_bytes())
        files = {Path(sys.base_prefix, name) for name in package["files"]}
        # Python has a section already, and SQLite is in the public domain.
        if package["name"] not in ("python", "libpython", "libsqlite") and files & bundled:
            folder = Path(package["link"]["source"], "info", "licenses")
            licences = [path for path in folder.rglob("*") if path.is_file()]
            yield f"{package['name']} {package['version']} ({package['license']})", licences


def _wheel_sections(bundled: set[Path]) -> Iterator[Section]:
    qt_version = ""
    for wheel in sorted(distributions(), key=lambda each: each.name.lower()):
        files = {Path(str(file.locate())) for file in wheel.files or ()}
        if wheel.name.lower().startswith(_QT):
            qt_version = wheel.version
        # The programs themselves are copies of PyInstaller's loader.
        elif files & bundled or wheel.name.lower() == "pyinstaller":
            yield f"{wheel.name} {wheel.version}", _licence_files(wheel)
    names = ("Qt.txt", "LGPL-3.txt", "GPL-3.txt")
    yield f"Qt and Qt for Python {qt_version}", [HERE / "licences" / name for name in names]


def _licence_files(wheel: Distribution) -> list[Path]:
    return [
        Path(str(file.locate()))
        for file in wheel.files or ()
        if _LICENCE_FILE.search(file.as_posix()) and file.suffix not in _CODE
    ]
