"""What the writer has chosen, and where they left off."""

import json
import os
import sys
from dataclasses import dataclass, field, fields, replace
from itertools import islice
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QSettings, Signal
from PySide6.QtGui import QKeySequence

from nwp_builder.core.language import Language
from nwp_desktop.editor.system_language import first_language, nearest_shipped
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine import library, paths

VERSION = 2
_LOCK_WAIT_MS = 1000

RANGES = {
    "chip_count": (1, 9),
    "chip_size": (70, 250),
    "pause": (0, 5000),
    "font_size": (8, 72),
    "line_spacing": (100, 300),
    "zoom": (50, 400),
    "own_share": (0, 100),
    "dwell": (0, 4000),
    "scan": (0, 5000),
}
_MAC = sys.platform == "darwin"
ASK_KEY = "Alt+Esc" if _MAC else "Ctrl+Space"
"""Asks for chips at the caret. A Mac keeps both of its Space shortcuts for itself."""


def choice_labels() -> dict[str, dict[str, str]]:
    """For each setting that is a choice, its values with the words that are shown for them."""

    def keys(first: str, last: str) -> str:
        return tr("{first} to {last}", "keys").format(first=key_name(first), last=key_name(last))

    return {
        "placement": {
            "inline": tr("In the line, after the cursor"),
            "bar": tr("In a bar of large buttons"),
        },
        "timing": {"letters": tr("At each letter"), "words": tr("Between words only")},
        "number_keys": {
            "Alt": keys("Alt+1", "Alt+9"),
            "Ctrl": keys("Ctrl+1", "Ctrl+9"),
            "F": keys("F1", "F9"),
            "Digits": keys("1", "9"),
            "Arrows": tr("The arrow keys"),
        },
        "scan_key": {key: key_name(key) for key in ("Enter", "Space", "F8")},
        "toggle_key": {key: key_name(key) for key in ("Ctrl+Shift+Space", "F12")},
        "pad_key": {key: key_name(key) for key in ("F9", "Pause", "Insert", "Ctrl+Alt+Space")},
        "theme": {
            "system": tr("Like the system"),
            "light": tr("Light"),
            "dark": tr("Dark"),
            "contrast": tr("High contrast"),
            "light-contrast": tr("High contrast on white"),
        },
    }


def key_name(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


@dataclass(frozen=True)
class Settings:
    """The writer's choices. docs/settings.md describes them."""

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
    capitalize_typed: bool = False
    skip_passed: bool = False
    dwell: int = 0
    """Milliseconds that the pointer rests on a chip to take it; 0 for never."""
    scan: int = 0
    """Milliseconds for each step of scanning; 0 for no scanning."""
    scan_key: str = "Enter"
    learning: bool = True
    learn_elsewhere: bool = False
    """Whether the input method learns from what is typed in other programs."""
    pad_key: str = "F9"
    underline: bool = True
    school: bool = False
    """Whether explicit words are withheld even when they are plainly begun."""
    neural: bool = False
    databases: list[str] = field(default_factory=list)
    """The ticked ones, in any language. Empty means the shipped ones alone."""
    own_share: int = 0
    """The percentage that the writer's own databases count for; 0 lets it follow the text."""
    language: str = ""
    """The tag that new documents start with; empty for the system's language."""
    mark_other_spelling: bool = False

    theme: str = "system"
    font_family: str = ""
    font_size: int = 14
    line_spacing: int = 160
    zoom: int = 100
    announce: bool = True
    speak_on_hover: bool = False
    speak_words: bool = False
    speak_sentences: bool = False

    def usual_language(self) -> Language:
        """The one that a new document starts in."""
        return Language.of(self.language) if self.language else first_language()

    def serves(self, language: Language) -> bool:
        """Whether a shipped or a ticked database has the language."""
        return bool(language.model) or any(map(language.same_as, library.languages(self.databases)))


@dataclass(frozen=True)
class History:
    """Where the writer left off."""

    hint_seen: bool = False
    download_mentioned: bool = False
    geometry: str = ""
    open_files: list[str] = field(default_factory=list)
    current_file: str = ""
    recent: dict[str, int] = field(default_factory=dict)
    """The caret's position in each recent file, newest first."""
    languages: dict[str, str] = field(default_factory=dict)
    """The language tag of each recent file, newest first."""


class Store(QObject):
    """Keeps the Settings and the History in one file, or in memory if that cannot be written.

    QSettings merges the file key by key, so running copies keep each other's changes.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.path = paths.config_dir() / "editor.ini"
        self._file, self.is_kept = _open(self.path)
        self.settings = self._read(Settings())
        if _text_of(self._file, "version") == "1" and not self.settings.language:
            self._upgrade()

    def change(self, **values: Any) -> None:
        for name, (least, most) in RANGES.items():
            if name in values:
                values[name] = max(least, min(values[name], most))
        settings = replace(self.settings, **values)
        if settings != self.settings:
            self.settings = settings
            self._write(values)
            self.changed.emit()

    def reload(self) -> None:
        """Takes up what another running copy has changed."""
        self._file.sync()
        if (settings := self._read(Settings())) != self.settings:
            self.settings = settings
            self.changed.emit()

    def history(self) -> History:
        self._file.sync()
        return self._read(History())

    def remember(self, **values: Any) -> None:
        was = self.history()
        if values := {
            k: v for k, v in values.items() if json.dumps(v) != json.dumps(getattr(was, k))
        }:
            self._write(values)
            self._file.sync()

    def remember_first(self, name: str, path: Path, value: object, most: int) -> None:
        """Puts a file at the head of one of the History's tables, which keeps the `most` newest."""
        newest = {str(path): value}
        table = newest | getattr(self.history(), name) | newest
        self.remember(**{name: dict(islice(table.items(), most))})

    def _upgrade(self) -> None:
        """Version 1 had no language: one wrote in that of the ticked databases, or in English."""
        english = nearest_shipped(Language.of("en")) or Language.of("en")
        language = library.language_served(self.settings.databases, english)
        self.change(language=(nearest_shipped(language) or language).tag)

    def _write(self, values: dict[str, Any]) -> None:
        self._file.setValue("version", VERSION)
        for name, value in values.items():
            self._file.setValue(name, json.dumps(value))

    def _read[T: (Settings, History)](self, defaults: T) -> T:
        values = {}
        for name in (each.name for each in fields(defaults)):
            try:
                value = json.loads(_text_of(self._file, name))
            except ValueError, RecursionError:
                continue
            if _is_valid(name, value, getattr(defaults, name)):
                values[name] = value
        return replace(defaults, **values)


def _open(path: Path) -> tuple[QSettings, bool]:
    """The settings, and whether changes to them will reach the disk."""
    in_memory = QSettings("", QSettings.Format.IniFormat)
    # Opening anything but a plain file, such as a pipe, could wait for ever.
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
        return in_memory, False
    file = QSettings(str(path), QSettings.Format.IniFormat)
    # QSettings waits for its lock with no limit, so one that a crash left is cleared first.
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(_LOCK_WAIT_MS)
    # Taking the lock writes through to the disk, so it is taken only if there is one.
    is_free = not os.path.lexists(lock.fileName()) and os.access(path.parent, os.W_OK)
    if file.isWritable() and (is_free or lock.tryLock(2 * _LOCK_WAIT_MS)):
        lock.unlock()
        return file, True
    for each in (*fields(Settings), *fields(History)):
        in_memory.setValue(each.name, _text_of(file, each.name))
    return in_memory, False


def _text_of(file: QSettings, name: str) -> str:
    return str(file.value(name, "", type=str))


def _is_valid(name: str, value: Any, default: object) -> bool:
    if type(value) is not type(default):
        return False
    if isinstance(value, list):
        return all(map(_is_name, value))
    if isinstance(value, dict):
        kind = str if name == "languages" else int
        return all(_is_name(key) and isinstance(each, kind) for key, each in value.items())
    if isinstance(value, int) and name in RANGES:
        return RANGES[name][0] <= value <= RANGES[name][1]
    if choices := choice_labels().get(name):
        return value in choices
    return not isinstance(value, str) or _is_name(value)


def _is_name(value: object) -> bool:
    """Whether it is text that the system would accept as a path."""
    try:
        return isinstance(value, str) and b"\0" not in os.fsencode(value)
    except UnicodeError:
        return False
