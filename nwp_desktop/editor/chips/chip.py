"""One chip: a button that never takes the focus."""

from functools import cache
from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontMetricsF,
    QInputDevice,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from nwp_desktop.editor.chips import labels
from nwp_desktop.editor.chips.look import Colours, Face, Look, colours
from nwp_desktop.editor.settings import key_name
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import tooltip
from nwp_desktop.engine.suggestion import Kind, Suggestion

_LONG_TOUCH_MS = 900
_INSET = 6
_EXAMPLE_SHARE = 0.4


@cache
def _pen(colour: str, width: float = 1) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap)


class Chip(QAbstractButton):
    """Shows one suggestion and the key that takes it."""

    pointed_at = Signal()
    menu_wanted = Signal(QPoint)

    def __init__(self, parent: QWidget, look: Look, is_best: bool) -> None:
        super().__init__(parent)
        self.label = labels.Label("")
        self.key = self._key_face = ""
        self._key_width = 0.0
        self._key_drop = QFontMetricsF(look.key_font).capHeight() / 2
        self.natural_width = 0
        self._look, self._is_best = look, is_best
        self._face: Face | None = None
        self._was_pointed_at = False
        self._touch = QTimer(self, singleShot=True, interval=_LONG_TOUCH_MS)
        self._touch.timeout.connect(self._open_menu_by_touch)
        self.released.connect(self._touch.stop)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setMouseTracking(True)

    @property
    def suggestion(self) -> Suggestion | None:
        return self.label.suggestion

    def present(self, label: labels.Label, key: str) -> None:
        if (label, key) == (self.label, self.key):
            return
        if key != self.key:
            self._set_key(key)
        if self._was_pointed_at:
            self.setToolTip("")
        self.label, self._was_pointed_at = label, False
        self._face = Face(label, self._look.font, self._colours())
        self.natural_width = ceil(self._face.size.width() + self._beside_word())
        self.setAccessibleName(labels.spoken_name(label))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self._face is None:
            return
        look, tones, face = self._look, self._colours(), self._face
        edge, thickness = tones.edge, 1
        if self.underMouse() or self.isDown():
            edge, thickness = look.theme.text if self._is_best else look.theme.accent, 2
        word_area, example_area, key_centre = self._areas()
        if face.size.boundedTo(word_area.size()) != face.size:
            face = Face(self.label, look.font, tones, word_area.size())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(_pen(tones.fill).brush())
            self._paint_outline(painter, _pen(edge, thickness), thickness / 2)
            # It has dashes so that a correction is not told by its colour alone.
            if self.suggestion and self.suggestion.kind is Kind.CORRECTION:
                dashes = QPen(QColor(tones.text), 1)
                dashes.setDashPattern([3, 3])
                painter.setBrush(Qt.BrushStyle.NoBrush)
                self._paint_outline(painter, dashes, 2.5 if self._is_best else 0.5)
            face.draw(painter, word_area.center())
            if self.label.example:
                example = labels.Label(self.label.example)
                face = Face(example, look.example_font, tones, example_area.size())
                face.draw(painter, example_area.center())
            self._paint_key(painter, key_centre, tones.quiet)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        event.accept()
        # Not for a mouse: some people need a long time to let go of its button.
        if event.deviceType() == QInputDevice.DeviceType.TouchScreen:
            self._touch.start()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click would take a word that has only just appeared."""
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        # On a move, not on entering: chips come and go under a resting pointer as one types.
        if not self._was_pointed_at:
            self._was_pointed_at = True
            details = labels.details(self.suggestion) if self.suggestion else []
            self.setToolTip(tooltip(*details, tr("Key: {key}").format(key=key_name(self.key))))
            self.pointed_at.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def _open_menu_by_touch(self) -> None:
        self.setDown(False)
        self.menu_wanted.emit(self.mapToGlobal(self.rect().center()))

    def _set_key(self, key: str) -> None:
        self.key = key
        is_whole = self._look.names_modifier and "+" in key
        self._key_face = key_name(key) if is_whole else key.rpartition("+")[2]
        sample = "00" if key == labels.TAB else self._key_face
        self._key_width = QFontMetricsF(self._look.key_font).horizontalAdvance(sample)
        self.setAccessibleDescription(tr("Suggestion. Press {key}.").format(key=key_name(key)))

    def _colours(self) -> Colours:
        kind = self.suggestion.kind if self.suggestion else None
        return colours(self._look.theme, kind, self._is_best)

    def _example_width(self) -> float:
        look, example = self._look, self.label.example
        return (
            QFontMetricsF(look.example_font).horizontalAdvance(example) + look.padding
            if example
            else 0
        )

    def _beside_word(self) -> float:
        return self._look.padding * 2.6 + self._key_width + self._example_width()

    def _areas(self) -> tuple[QRectF, QRectF, QPointF]:
        """Where the word and its example go, and the centre of the key's sign."""
        look, key_width, body = self._look, self._key_width, QRectF(self.rect())
        if look.is_bar:
            # With the key in a corner, a long word has the whole width.
            word = body.adjusted(_INSET, _INSET / 2, -_INSET, -_INSET / 2)
            below = word.height() * _EXAMPLE_SHARE if self.label.example else 0
            example = word.adjusted(0, word.height() - below, 0, 0)
            word.setBottom(example.top())
            key = QPointF(body.right() - _INSET - key_width / 2, _INSET + self._key_drop)
        else:
            word = body.adjusted(look.padding, 0, look.padding - self._beside_word(), 0)
            example = QRectF(word.right() + 2, 1, self._example_width(), body.height())
            key = QPointF(body.right() - look.padding - key_width / 2, body.center().y() + 1)
        if self.isRightToLeft():
            for area in (word, example):
                area.moveLeft(body.right() - area.right())
            key.setX(body.right() - key.x())
        return word, example, key

    def _paint_outline(self, painter: QPainter, pen: QPen, inset: float) -> None:
        body = QRectF(inset, inset, self.width() - 2 * inset, self.height() - 2 * inset)
        painter.setPen(pen)
        painter.drawRoundedRect(body, self._look.radius - inset, self._look.radius - inset)

    def _paint_key(self, painter: QPainter, centre: QPointF, colour: str) -> None:
        width = self._key_width
        left, y = centre.x() - width / 2, centre.y()
        if self.key != labels.TAB:
            painter.setPen(_pen(colour))
            painter.setFont(self._look.key_font)
            painter.drawText(QPointF(left, round(y + self._key_drop)), self._key_face)
            return
        # It is drawn, because few fonts have the ⇥ sign.
        right, arm = left + width - 1, width * 0.28
        tip = right - width * 0.16
        if self.isRightToLeft():
            painter.translate(left + right, 0)
            painter.scale(-1, 1)
        painter.setPen(_pen(colour, max(1.2, width / 10)))
        painter.drawLine(QPointF(left, y), QPointF(tip, y))
        painter.drawLine(QPointF(right, y - arm), QPointF(right, y + arm))
        for side in (-arm, arm):
            painter.drawLine(QPointF(tip - arm, y + side), QPointF(tip, y))
