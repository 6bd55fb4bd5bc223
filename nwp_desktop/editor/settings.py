"""What the writer has chosen, and where they left off."""

import json
import sys
from dataclasses import dataclass, field, fields, replace
from typing import Any

from PySide6.QtCore import QObject, QSettings, Signal

from nwp_desktop.engine import paths

VERSION = 1

RANGES = {
    "chip_count": (1, 9),
    "chip_size": (70, 250),
    "pause": (0, 5000),
    "font_size": (8, 72),
    "line_spacing": (100, 300),
    "zoom": (50, 400),
}
_MAC = sys.platform == "darwin"
CHOICES = {
    "placement": {"inline": "In the line, after the caret", "bar": "In a bar of large buttons"},
    "timing": {"letters": "At each letter", "words": "Between words only"},
    "number_keys": {
        "Alt": "Option+1 to Option+9" if _MAC else "Alt+1 to Alt+9",
        "Ctrl": "⌘1 to ⌘9" if _MAC else "Ctrl+1 to Ctrl+9",
        "F": "F1 to F9",
    },
    "toggle_key": {
        "Ctrl+Shift+Space": "⇧⌘Space" if _MAC else "Ctrl+Shift+Space",
        "F12": "F12",
    },
    "theme": {
        "system": "Like the system",
        "light": "Light",
        "dark": "Dark",
        "contrast": "High contrast",
    },
}


@dataclass(frozen=True)
class Settings:
    suggestions: bool = True
    placement: str = "inline"
    chip_count: int = 5
    chip_size: int = 100
    pause: int = 0
    """Milliseconds without typing before chips show."""
    timing: str = "letters"
    tab_accepts: bool = True
    # Option+digit types characters on a Mac.
    number_keys: str = "Ctrl" if _MAC else "Alt"
    toggle_key: str = "Ctrl+Shift+Space"
    auto_space: bool = True
    auto_capitals: bool = True
    learning: bool = True
    underline: bool = True
    neural: bool = False
    databases: list[str] = field(default_factory=list)
    """Empty for the shipped one."""

    theme: str = "system"
    font_family: str = ""
    font_size: int = 14
    line_spacing: int = 160
    zoom: int = 100
    announce: bool = True
    speak_on_hover: bool = False


@dataclass(frozen=True)
class History:
    hint_seen: bool = False
    geometry: str = ""
    open_files: list[str] = field(default_factory=list)
    current_file: str = ""
    recent: dict[str, int] = field(default_factory=dict)
    """The caret's position in each recent file, newest first."""


class Store(QObject):
    """Both on disk. QSettings merges key by key, so running copies keep each other's changes."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._file = QSettings(str(paths.config_dir() / "editor.ini"), QSettings.Format.IniFormat)
        self.settings = replace(Settings(), **self._read(Settings()))

    def change(self, **values: Any) -> None:
        for name, (least, most) in RANGES.items():
            if name in values:
                values[name] = max(least, min(values[name], most))
        settings = replace(self.settings, **values)
        if settings != self.settings:
            self.settings = settings
            self._write(values)
            self.changed.emit()

    def history(self) -> History:
        self._file.sync()
        return replace(History(), **self._read(History()))

    def remember(self, **values: Any) -> None:
        self._write(values)
        self._file.sync()

    def _write(self, values: dict[str, Any]) -> None:
        self._file.setValue("version", VERSION)
        for name, value in values.items():
            self._file.setValue(name, json.dumps(value))

    def _read(self, defaults: Settings | History) -> dict[str, Any]:
        values = {}
        for name in (each.name for each in fields(defaults)):
            try:
                value = json.loads(str(self._file.value(name, "")))
            except ValueError:
                continue
            if _is_valid(name, value, getattr(defaults, name)):
                values[name] = value
        return values


def _is_valid(name: str, value: Any, default: object) -> bool:
    if type(value) is not type(default):
        return False
    if isinstance(value, list):
        return all(isinstance(each, str) for each in value)
    if isinstance(value, dict):
        return all(isinstance(each, int) for each in value.values())
    if isinstance(value, int) and name in RANGES:
        return RANGES[name][0] <= value <= RANGES[name][1]
    return name not in CHOICES or value in CHOICES[name]
