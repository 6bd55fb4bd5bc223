"""The chips together, floating by the caret or in a bar under the text."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from nwp_desktop.editor.chips import labels
from nwp_desktop.editor.chips.chip import Chip, Look
from nwp_desktop.editor.notices import announce
from nwp_desktop.editor.page.layout import is_right_to_left
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.settings import Settings
from nwp_desktop.editor.text.placement import GAP, Box, beside_caret, in_bar
from nwp_desktop.editor.themes import THEMES, Theme
from nwp_desktop.engine.suggestion import Suggestion

_EDGE = 8
_HALO = GAP // 2 + 1
_LEAST_TARGET = 48
# Long enough for the echo of a key to finish, and for steady typing never to be interrupted.
_ANNOUNCE_AFTER_MS = 900


class ChipRow(QWidget):
    pressed = Signal(int)
    clicked = Signal(int)
    pointed_at = Signal(str)
    menu_wanted = Signal(object, QPoint)
    """For a Suggestion."""

    def __init__(self, view: TextView) -> None:
        super().__init__(view)
        self._view = view
        self._settings = Settings()
        self._look = _look(self._settings, THEMES["light"], view.font())
        self._chips: list[Chip] = []
        self._count = 0
        self._announcer = QTimer(self, singleShot=True, interval=_ANNOUNCE_AFTER_MS)
        self._announcer.timeout.connect(self._announce)
        self.setAccessibleName("Suggestions")
        self.hide()
        view.moved.connect(self.place)

    def showing(self) -> list[Chip]:
        return [] if self.isHidden() else [chip for chip in self._chips if not chip.isHidden()]

    def is_pressed(self) -> bool:
        return any(chip.isDown() for chip in self._chips)

    def configure(self, settings: Settings, theme: Theme, font: QFont) -> None:
        self._settings, look = settings, _look(settings, theme, font)
        if look != self._look:
            for chip in self._chips:
                chip.hide()
                chip.deleteLater()
            self._look, self._chips, self._count = look, [], 0
        self.place()

    def present(self, suggestions: Sequence[Suggestion], first_is_tab: bool = False) -> None:
        while len(self._chips) < len(suggestions):
            self._add_chip()
        for index, suggestion in enumerate(suggestions):
            key = labels.number_key(self._settings.number_keys, index)
            self._chips[index].present(
                suggestion, labels.TAB if first_is_tab and not index else key
            )
        self._count = len(suggestions)
        self.place()
        self._announcer.start()

    def place(self) -> None:
        room = self._view.room().adjusted(_EDGE, _HALO, -_EDGE, -_HALO)
        bounds = Box(room.x(), room.y(), max(1, room.width()), room.height())
        if self._is_bar():
            boxes, right_to_left = self._in_bar(bounds)
        else:
            boxes, right_to_left = self._beside_caret(bounds)
        if not boxes and not self._is_bar():
            self.hide()
            return
        area = QRect()
        for box in boxes:
            area |= QRect(*box).adjusted(-_HALO, -_HALO, _HALO, _HALO)
        if self._is_bar():
            area = self._view.room()
            area.setTop(boxes[0].y - _EDGE)
        self.setGeometry(area)
        self.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight
        )
        for index, chip in enumerate(self._chips):
            is_shown = index < min(self._count, len(boxes))
            if is_shown:
                chip.setGeometry(QRect(*boxes[index]).translated(-area.topLeft()))
            chip.setVisible(is_shown)
        self.show()
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme = self._look.theme
        with QPainter(self) as painter:
            if self._is_bar():
                painter.fillRect(self.rect(), QColor(theme.page))
                painter.fillRect(0, 0, self.width(), 1, QColor(theme.rule))
                return
            # The page's colour behind them, so that other lines do not show between chips.
            for chip in self.showing():
                halo = chip.geometry().adjusted(-_HALO, -_HALO, _HALO, _HALO)
                painter.fillRect(halo, QColor(theme.page))

    def _is_bar(self) -> bool:
        return self._settings.placement == "bar" and self._settings.suggestions

    def _in_bar(self, bounds: Box) -> tuple[list[Box], bool]:
        height, right_to_left = self._look.height, is_right_to_left(self._view.textCursor().block())
        # One cell more is kept for a phrase, so that the others never move.
        cells = self._settings.chip_count + 1
        narrowest = round(self._look.padding * 9)
        bounds = bounds._replace(height=bounds.height - _HALO)
        boxes = in_bar(cells, narrowest, height, bounds, right_to_left)
        # However small the window, half of it stays for the text.
        while cells > 1 and boxes[0].y < bounds.height // 2:
            cells -= 1
            boxes = in_bar(cells, narrowest, height, bounds, right_to_left)
        self._view.keep_room_below(self._view.height() - boxes[0].y + _EDGE + _HALO)
        return boxes, right_to_left

    def _beside_caret(self, bounds: Box) -> tuple[list[Box], bool]:
        # With room kept under the last line, chips need not jump above it.
        self._view.keep_room_below(self._look.height + 3 * _HALO)
        caret = self._view.caret_on_screen() if self._count else None
        if caret is None:
            return [], False
        widths = [chip.natural_width for chip in self._chips[: self._count]]
        return beside_caret(widths, self._look.height, caret, bounds), caret.right_to_left

    def _add_chip(self) -> None:
        index = len(self._chips)
        chip = Chip(self, self._look, is_best=index == 0)
        chip.pressed.connect(partial(self.pressed.emit, index))
        chip.clicked.connect(lambda: self.clicked.emit(index))
        chip.pointed_at.connect(
            lambda: self.pointed_at.emit(chip.suggestion and chip.suggestion.word)
        )
        chip.menu_wanted.connect(lambda at: self.menu_wanted.emit(chip.suggestion, at))
        self._chips.append(chip)

    def _announce(self) -> None:
        suggestions = [chip.suggestion for chip in self.showing() if chip.suggestion]
        if suggestions and self._settings.announce and self._view.hasFocus():
            announce(self._view, labels.announcement(suggestions))


def _look(settings: Settings, theme: Theme, text_font: QFont) -> Look:
    is_bar = settings.placement == "bar"
    font, key_font = QFont(text_font), QFont(text_font)
    font.setPointSizeF(
        text_font.pointSizeF() * settings.chip_size / 100 * (1.05 if is_bar else 0.84)
    )
    key_font.setPointSizeF(font.pointSizeF() * 0.78)
    line = QFontMetricsF(font).height()
    if is_bar:
        return Look(theme, font, key_font, max(_LEAST_TARGET, round(line * 2.1)), 10)
    height = round(line * 1.2)
    return Look(theme, font, key_font, height, height / 2)
