"""The chips together, floating by the caret or in a bar under the text."""

import time
from collections.abc import Sequence
from functools import partial, reduce
from operator import or_
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from nwp_desktop.editor.chips import labels
from nwp_desktop.editor.chips.chip import Chip
from nwp_desktop.editor.chips.look import Look
from nwp_desktop.editor.notices import announce
from nwp_desktop.editor.page.layout import is_right_to_left
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.settings import Settings
from nwp_desktop.editor.text.placement import (
    FROM_LINE,
    GAP,
    Box,
    LastPlace,
    beside_caret,
    in_bar,
    wrap,
)
from nwp_desktop.editor.themes import THEMES, Theme
from nwp_desktop.editor.translation import tr

if TYPE_CHECKING:
    from nwp_desktop.editor.chips.tools import Tools

_EDGE = 8
_HALO = GAP // 2 + 1
_LEAST_TARGET = 48
_MOST_SPARE_HEIGHT = 30
_LARGEST_CORNER_KEY = 13
# A click that comes this soon after chips took the place of text was aimed at the text.
_AIMING_SECONDS = 0.4
# Long enough for the echo of a key to finish, and for steady typing never to be interrupted.
_ANNOUNCE_AFTER_MS = 900


class ChipRow(QWidget):
    """Shows the chips where they hide no text, parting the lines for them if need be."""

    presented = Signal(list)
    """With the key of each chip that is showing."""
    pressed = Signal(int)
    clicked = Signal(int)
    pointed_at = Signal(str)
    menu_wanted = Signal(object, QPoint)
    """For a Suggestion."""
    speak_wanted = Signal()
    punctuating = Signal()
    send_wanted = Signal()

    def __init__(self, view: TextView) -> None:
        super().__init__(view)
        self._view = view
        self._settings = Settings()
        self._look = _look(self._settings, THEMES["light"], view.font())
        self._chips: list[Chip] = []
        self._tools: Tools | None = None
        self._count = self._shown = 0
        self._last_place = LastPlace()
        # The rows of chips that have room under the caret's line, and under the page. While the
        # writer types these never shrink, so that the text does not bounce.
        self._rows = self._rows_below_page = 1
        self._text_moved_at = 0.0
        self._announcer = QTimer(self, singleShot=True, interval=_ANNOUNCE_AFTER_MS)
        self._announcer.timeout.connect(self._announce)
        self.setAccessibleName(tr("Suggestions"))
        self.hide()
        view.moved.connect(self._follow_text)

    def showing(self) -> list[Chip]:
        return self._chips[: self._shown]

    def targets(self) -> list[list[QAbstractButton]]:
        """The chips and the tools that are showing, as a list of each."""
        tools = self._tools.buttons if self._tools and self._tools.isVisibleTo(self._view) else []
        return [[*buttons] for buttons in (self.showing(), tools) if buttons]

    def on_screen(self) -> QRect:
        """Where the chips are, which is an empty rectangle while they are hidden."""
        return QRect(self.mapToGlobal(QPoint()), self.size()) if self.isVisible() else QRect()

    def is_pressed(self) -> bool:
        return any(chip.isDown() for chip in self._chips)

    def is_new(self) -> bool:
        """Whether the chips have only just taken the place of text."""
        return time.monotonic() - self._text_moved_at < _AIMING_SECONDS

    def configure(self, settings: Settings, theme: Theme, font: QFont) -> None:
        self._settings, look = settings, _look(settings, theme, font)
        if look != self._look:
            for chip in self._chips:
                chip.hide()
                chip.deleteLater()
            self._look, self._chips, self._shown = look, [], 0
            self.clear()
        if self._is_bar() and self._tools is None:
            from nwp_desktop.editor.chips.tools import Tools

            self._tools = Tools(self, self._view, self.speak_wanted.emit, self.send_wanted.emit)
            self._tools.punctuating.connect(self.punctuating)
        self.place()

    def clear(self, keep_room: bool = False) -> None:
        """Hides the chips and, unless `keep_room`, closes the lines that were parted for them."""
        self._count = 0
        if not keep_room:
            self._rows, self._rows_below_page, self._last_place = 1, 1, LastPlace()
            self._view.make_room_under_caret(0)
        self.place()
        self.presented.emit([])

    def present(self, offered: Sequence[labels.Label], keys: Sequence[str]) -> None:
        while len(self._chips) < len(offered):
            self._add_chip()
        for chip, label, key in zip(self._chips, offered, keys, strict=False):
            chip.present(label, key)
        self._count = len(offered)
        if not self._is_bar():
            self._make_room()
        self.place()
        self.presented.emit([chip.key for chip in self.showing()])
        self._announcer.start()

    def place(self) -> None:
        bounds = self._bounds()
        boxes, right_to_left = (self._in_bar if self._is_bar() else self._beside_caret)(bounds)
        shown = min(self._count, len(boxes))
        for chip in self._chips[shown : self._shown]:
            chip.hide()
        was_shown, self._shown = self._shown, shown
        if not boxes:
            self.hide()
            return
        area = self._view.room() if self._is_bar() else reduce(or_, (QRect(*box) for box in boxes))
        if self._is_bar():
            area.setTop(boxes[0].y - _EDGE)
        self.setGeometry(area)
        left, top = area.x(), area.y()
        if self._tools is not None:
            tools_top = bounds.bottom - _HALO - _LEAST_TARGET - top
            self._tools.setGeometry(bounds.x, tools_top, bounds.width, _LEAST_TARGET)
            self._tools.setVisible(self._has_tools())
        if right_to_left != self.isRightToLeft():
            self.setLayoutDirection(
                Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight
            )
        for chip, box in zip(self.showing(), boxes, strict=False):
            chip.setGeometry(box.x - left, box.y - top, box.width, box.height)
        for chip in self._chips[was_shown:shown]:
            chip.show()
        self.show()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._is_bar():
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), QColor(self._look.theme.page))
                painter.fillRect(0, 0, self.width(), 1, QColor(self._look.theme.rule))

    def _follow_text(self) -> None:
        # A change of width or of font wraps the lines afresh.
        if self._count and not self._is_bar():
            self._part_lines()
        self.place()

    def _bounds(self) -> Box:
        room = self._view.room().adjusted(_EDGE, _HALO, -_EDGE, -_HALO)
        return Box(room.x(), room.y(), max(1, room.width()), room.height())

    def _widths(self) -> list[int]:
        return [chip.natural_width for chip in self._chips[: self._count]]

    def _height_of(self, rows: int) -> int:
        return rows * (self._look.height + GAP) - GAP + 2 * FROM_LINE

    def _make_room(self) -> None:
        view, bounds = self._view, self._bounds()
        # However narrow the window, most of its height stays for the text.
        most = max(1, bounds.height // 2 // (self._look.height + GAP))
        self._rows = max(self._rows, min(len(wrap(self._widths(), bounds.width)), most))
        caret = view.caret_on_screen() if self._rows > self._rows_below_page else None
        if caret and caret.line.bottom + self._height_of(self._rows) > bounds.bottom:
            self._rows_below_page = self._rows
            view.keep_room_below(self._height_of(self._rows) + _HALO)
            view.ensureCursorVisible()
        self._part_lines()
        view.uncover_caret_line()

    def _part_lines(self) -> None:
        view = self._view
        if view.make_room_under_caret(self._height_of(self._rows) if view.has_text_below() else 0):
            self._text_moved_at = time.monotonic()

    def _is_bar(self) -> bool:
        return self._settings.placement == "bar" and self._settings.suggestions

    def _highest_bar_top(self) -> int:
        """The text keeps a third of the page, and at least one whole line."""
        return max(self._view.height() // 3, self._view.least_height() + _EDGE + _HALO)

    def _has_tools(self) -> bool:
        """In a low window the tools give way to the text."""
        bar_height = self._look.height + _LEAST_TARGET + GAP + 2 * _HALO
        return self._is_bar() and self._view.height() - bar_height >= self._highest_bar_top()

    def _in_bar(self, bounds: Box) -> tuple[list[Box], bool]:
        room_below = _LEAST_TARGET + GAP if self._has_tools() else 0
        height, right_to_left = self._look.height, is_right_to_left(self._view.textCursor().block())
        # One cell more is kept for a phrase, so that the others never move.
        cells = max(self._settings.chip_count + 1, self._count)
        narrowest = round(self._look.padding * 10)
        bounds = bounds._replace(height=bounds.height - _HALO - room_below)
        boxes = in_bar(cells, narrowest, height, bounds, right_to_left)
        # Rows of chips are left out until enough stays for the text, or one row is left.
        while boxes[0].y < min(boxes[-1].y, self._highest_bar_top()):
            cells -= 1
            boxes = in_bar(cells, narrowest, height, bounds, right_to_left)
        self._view.keep_room_below(self._view.height() - boxes[0].y + _EDGE + _HALO)
        return boxes, right_to_left

    def _beside_caret(self, bounds: Box) -> tuple[list[Box], bool]:
        # Room is always kept under the last line, so that chips never go above it.
        self._view.keep_room_below(self._height_of(self._rows_below_page) + _HALO)
        caret = self._view.caret_on_screen() if self._count else None
        if caret is None:
            return [], False
        boxes = beside_caret(self._widths(), self._look.height, caret, bounds, self._last_place)
        lowest = caret.line.bottom + self._height_of(self._rows)
        fitting = [box for box in boxes if box.bottom <= lowest or not caret.text_below]
        return fitting, caret.right_to_left

    def _add_chip(self) -> None:
        index = len(self._chips)
        chip = Chip(self, self._look, is_best=index == 0)
        chip.hide()
        chip.pressed.connect(partial(self.pressed.emit, index))
        chip.clicked.connect(lambda: self.clicked.emit(index))
        chip.pointed_at.connect(lambda: self.pointed_at.emit(chip.label.speech))
        chip.menu_wanted.connect(
            lambda at: self.menu_wanted.emit(chip.suggestion, at) if chip.suggestion else None
        )
        self._chips.append(chip)

    def _announce(self) -> None:
        showing = [chip.label for chip in self.showing()]
        if showing and self._settings.announce and self._view.hasFocus():
            announce(self._view, labels.announcement(showing))


def _look(settings: Settings, theme: Theme, text_font: QFont) -> Look:
    is_bar = settings.placement == "bar"
    font, key_font, example_font = QFont(text_font), QFont(text_font), QFont(text_font)
    font.setPointSizeF(
        text_font.pointSizeF() * settings.chip_size / 100 * (1.05 if is_bar else 0.84)
    )
    size = font.pointSizeF()
    key_font.setPointSizeF(min(size * 0.62, _LARGEST_CORNER_KEY) if is_bar else size * 0.78)
    example_font.setPointSizeF(size * (0.7 if is_bar else 0.85))
    example_font.setItalic(True)
    line = QFontMetricsF(font).height()
    if is_bar:
        height = max(_LEAST_TARGET, round(line + min(line * 1.1, _MOST_SPARE_HEIGHT)))
    else:
        height = round(line * 1.2)
    radius, names_modifier = (
        10 if is_bar else height / 2,
        settings.number_keys not in ("Alt", "Ctrl"),
    )
    fonts = font, key_font, example_font
    return Look(theme, *fonts, line / 2, height, radius, is_bar, names_modifier)
