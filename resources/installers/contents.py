"""Chooses what goes into the frozen nwp. PyInstaller would take much that nwp never uses."""

import sys
from fnmatch import fnmatch
from pathlib import Path, PurePath

from PyInstaller.depend.bindepend import get_imports

from project import ROOT

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its name in the build, its source and its kind."""

_PACKAGES = [ROOT / "nwp_desktop", ROOT / "builder/nwp_builder", ROOT / "resources/nwp_resources"]
_OTHER_SYSTEMS = (
    [f"nwp_desktop.anywhere.{name}" for name in ("input_method", "x11", "pad.x11_desktop")]
    if sys.platform == "win32"
    else ["nwp_desktop.anywhere.pad.windows_desktop"]
)
_FOR_PROGRAMMERS = ["nwp_builder.network", "nwp_desktop.editor.update_translations"]

_ARROW_PARTS = (
    "azurefs csv cuda dataset dataset_orc dataset_parquet feather flight fs gcsfs hdfs json orc "
    "parquet parquet_encryption s3fs substrait tests"
)
UNUSED_MODULES = [
    *_OTHER_SYSTEMS,
    *_FOR_PROGRAMMERS,
    *(f"pyarrow.{prefix}{part}" for part in _ARROW_PARTS.split() for prefix in ("", "_")),
    *("PIL", "PyInstaller", "hf_xet", "onnx.reference", "pip", "pkg_resources", "setuptools"),
    *("_wmi", "curses", "pydoc_data", "readline", "tkinter"),
]
_UNUSED_FILES = [
    *("*.h", "*.cc", "*.lib", "*.pxd", "*.pxi", "*.pyi", "*.pyx", "*.ts"),
    *("pyarrow/include/*", "pyarrow/includes/*", "pyarrow/src/*", "pyarrow/tests/*"),
    *("*/libonnxruntime.so*", "*/onnxruntime.dll"),  # Python's module holds the whole library too.
    "*/opengl32sw.dll",
    "libgcc_s.so*",  # Every system has it, and its graphics drivers may need a newer one.
]
_QT_PLUGINS = [
    *("iconengines/*", "imageformats/*qsvg.*", "imageformats/*qico.*"),
    *("platforms/*qxcb.*", "platforms/*qwayland*", "platforms/qwindows.*"),
    *("platforms/*qoffscreen.*", "platformthemes/*", "styles/*"),
    *("platforminputcontexts/*compose*", "platforminputcontexts/*ibus*"),
    *("printsupport/*", "texttospeech/*", "multimedia/windowsmediaplugin.*"),
    *("wayland-decoration-client/*", "wayland-shell-integration/*xdg*"),
]
# Windows 10 has all of these, and a stray copy would hide its own.
_WINDOWS_OWN = ["api-ms-win-*", "ucrtbase.dll", "icu*.dll"]


def own_modules() -> list[str]:
    """All of nwp's modules, since many are imported late or run only as child processes."""
    names = [
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
        for package in _PACKAGES
        for path in package.rglob("*.py")
    ]
    unused = [pattern for name in UNUSED_MODULES for pattern in (name, f"{name}.*")]
    return [name for name in names if not _matches(name, unused)]


def own_data() -> list[tuple[str, str]]:
    return [
        (str(path), str(path.parent.relative_to(package.parent)))
        for package in _PACKAGES
        for path in package.rglob("*")
        if path.is_file() and path.suffix not in (".py", ".pyc")
    ]


def trimmed(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Drops unused plugins and data, the system's libraries, and those that nothing links to."""
    binaries = list(map(_preferring_pythons_own, binaries))
    binaries = _linked([entry for entry in binaries if _is_used(entry) and _is_ours(entry)])
    datas = [entry for entry in datas if _is_used(entry)]
    kept = {PurePath(name).name for name, _, kind in binaries + datas if kind != "SYMLINK"}

    def is_whole(entry: Entry) -> bool:
        return entry[2] != "SYMLINK" or PurePath(entry[1]).name in kept

    return list(filter(is_whole, binaries)), list(filter(is_whole, datas))


def _preferring_pythons_own(entry: Entry) -> Entry:
    """Qt may lead to the system's copy of a library, which is too old for Python's modules."""
    name, _, kind = entry
    own = Path(sys.prefix, "lib", name)
    return (name, str(own), kind) if kind == "BINARY" and own.is_file() else entry


def _is_used(entry: Entry) -> bool:
    name = PurePath(entry[0]).as_posix()
    if name.startswith("PySide6/") and "/plugins/" in name:
        return _matches(name.partition("/plugins/")[2], _QT_PLUGINS)
    if name.startswith("PySide6/") and "/translations/" in name:
        ours = (ROOT / "resources/nwp_resources/translations").glob("nwp_*.qm")
        return _matches(name, [f"*/qtbase_{path.stem.removeprefix('nwp_')}*" for path in ours])
    return not _matches(name, _UNUSED_FILES)


def _is_ours(entry: Entry) -> bool:
    """Whether it belongs to Python or a wheel. The system keeps its own libraries up to date."""
    name, source, kind = entry
    if sys.platform == "win32":
        is_pythons = any(map(Path(source).is_relative_to, (sys.prefix, sys.base_prefix)))
        return is_pythons and not _matches(PurePath(name).name, _WINDOWS_OWN)
    return kind != "BINARY" or source.startswith(sys.prefix)


def _linked(binaries: list[Entry]) -> list[Entry]:
    """Without those of Qt's and Arrow's libraries that no remaining module or plugin leads to."""
    libraries = [
        "libQt6*",
        "Qt6*",
        "libav*",
        "av*.dll",
        "libsw*",
        "sw*.dll",
        "*arrow_*",
        "*parquet*",
    ]
    unused = {entry for entry in binaries if _matches(PurePath(entry[0]).name, libraries)}
    waiting = [entry for entry in binaries if entry not in unused]
    while waiting:
        _, source, kind = waiting.pop()
        needs = {name.lower() for name, _ in get_imports(source)} if kind != "SYMLINK" else set()
        reached = {entry for entry in unused if PurePath(entry[0]).name.lower() in needs}
        unused -= reached
        waiting += reached
    return [entry for entry in binaries if entry not in unused]


def _matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
