"""Tells PyInstaller what to freeze, for both Linux and Windows."""

import os
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parents[1]
SOURCES = [str(ROOT), str(ROOT / "builder"), str(ROOT / "resources")]
sys.path[:0] = [SPECPATH, *SOURCES]

import appearance
import contents
import licences
import manual
from project import LICENCES, MANUAL_FOLDER

WINDOWS = sys.platform == "win32"
EXTRAS = Path(workpath).parent

found = Analysis(
    [os.path.join(SPECPATH, "frozen", "entry.py")],
    pathex=SOURCES,
    hiddenimports=contents.own_modules(),
    datas=contents.own_data(),
    excludes=contents.UNUSED_MODULES,
    # dpkg may replace nwp while it runs. Loose modules can still be read then, and an archive not.
    noarchive=not WINDOWS,
)
binaries, datas = contents.trimmed(found.binaries, found.datas)
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, name=name, exclude_binaries=True, upx=False, **options)


if WINDOWS:
    look = {
        "icon": str(appearance.write_icon(EXTRAS / "nwp.ico")),
        "contents_directory": "nwp-files",
    }
    programs = [
        program(name, console=console, version=appearance.version_resource(), **look)
        for name, console in (("nwp", True), ("nwp-editor", False))
    ]
    appearance.write_banner(EXTRAS / "banner.bmp")
else:
    programs = [program("nwp", contents_directory="nwp-files")]
    appearance.write_desktop_entries(EXTRAS)

COLLECT(*programs, binaries, datas, name="nwp", upx=False)
manual.write(Path(DISTPATH, "nwp", MANUAL_FOLDER))
credits = licences.text([*found.pure, *binaries, *datas])
Path(DISTPATH, "nwp", LICENCES).write_text(credits, encoding="utf-8")
