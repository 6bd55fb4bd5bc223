"""Makes what the system shows of nwp: icons, menu entries and the programs' descriptions."""

from pathlib import Path
from typing import Any

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from nwp_desktop.editor import desktop_entry
from project import VERSION

_PAD_ENTRY = """\
[Desktop Entry]
Type=Application
Name=nwp Pad
Comment=Write in other programs with word prediction
Exec={command} pad
Icon={icon}
Categories=Utility;Accessibility;
"""
_ENGLISH, _UNICODE = 0x0409, 0x04B0


def write_desktop_entries(folder: Path) -> None:
    for name, entry in {"nwp": desktop_entry.ENTRY, "nwp-pad": _PAD_ENTRY}.items():
        text = entry.format(command="/usr/bin/nwp", icon="nwp")
        (folder / f"{name}.desktop").write_text(text, encoding="utf-8")


def write_icon(path: Path) -> Path:
    smaller = [_icon(size) for size in (16, 20, 24, 32, 40, 48, 64)]
    images = [_icon(256), *smaller]
    images[0].save(path, sizes=[image.size for image in images], append_images=smaller)
    return path


def write_banner(path: Path) -> None:
    """The picture beside the installer's first and last pages, at twice its usual size."""
    banner, icon = Image.new("RGB", (328, 628), "#e8eefb"), _icon(200)
    banner.paste(icon, (64, 80), icon)
    banner.save(path)


def version_resource() -> Any:
    """Windows takes a program's name from here, for "Open with" and the Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "CompanyName": "The nwp contributors",
        "FileDescription": "nwp",
        "FileVersion": VERSION,
        "ProductName": "nwp",
        "ProductVersion": VERSION,
    }
    table = info.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*each) for each in strings.items()]
    )
    translation = info.VarStruct("Translation", [_ENGLISH, _UNICODE])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([translation])],
    )


def _icon(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(desktop_entry.ICON)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
