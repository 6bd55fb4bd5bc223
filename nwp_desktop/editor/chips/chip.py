"""One chip: a button that never takes the focus."""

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
from nwp_desktop.editor.chips.look import Face, Look, colours
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import tooltip
from nwp_desktop.engine.suggestion import Kind, Suggestion

_LONG_TOUCH_MS = 900
_INSET = 6


class Chip(QAbstractButton):
    """Shows one suggestion and the key that takes it."""

    pointed_at = Signal()
    menu_wanted = Signal(QPoint)

    def __init__(self, parent: QWidget, look: Look, is_best: bool) -> None:
        super().__init__(parent)
        self.suggestion: Suggestion | None = None
        self.key = ""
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

    def present(self, suggestion: Suggestion, key: str) -> None:
        if (suggestion, key) == (self.suggestion, self.key):
            return
        self.suggestion, self.key, self._was_pointed_at = suggestion, key, False
        look = self._look
        self._face = Face(
            suggestion, look.font, colours(look.theme, suggestion.kind, self._is_best)
        )
        self.natural_width = ceil(self._face.size.width() + self._beside_word())
        self.setAccessibleName(labels.spoken_name(suggestion))
        self.setAccessibleDescription(tr("Suggestion. Press {key}.").format(key=key))
        self.setToolTip(tooltip(*labels.details(suggestion), tr("Key: {key}").format(key=key)))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.suggestion is None or self._face is None:
            return
        look, kind = self._look, self.suggestion.kind
        tones = colours(look.theme, kind, self._is_best)
        edge = QPen(QColor(tones.edge), 1)
        if self.underMouse() or self.isDown():
            edge = QPen(QColor(look.theme.text if self._is_best else look.theme.accent), 2)
        word_area, key_centre = self._areas()
        face = self._face
        if face.size.width() > word_area.width():
            face = Face(self.suggestion, look.font, tones, word_area.size())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(tones.fill))
            self._paint_outline(painter, edge, edge.widthF() / 2)
            # Dashes, so that a correction is not told by its colour alone.
            if kind is Kind.CORRECTION:
                dashes = QPen(QColor(tones.text), 1)
                dashes.setDashPattern([3, 3])
                painter.setBrush(Qt.BrushStyle.NoBrush)
                self._paint_outline(painter, dashes, 2.5 if self._is_best else 0.5)
            face.draw(painter, word_area.center())
            self._paint_key(painter, key_centre, QColor(tones.quiet))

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
            self.pointed_at.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def _open_menu_by_touch(self) -> None:
        self.setDown(False)
        self.menu_wanted.emit(self.mapToGlobal(self.rect().center()))

    def _key_face(self) -> str:
        return self.key.rpartition("+")[2]

    def _key_width(self) -> float:
        face = "00" if self.key == labels.TAB else self._key_face()
        return QFontMetricsF(self._look.key_font).horizontalAdvance(face)

    def _beside_word(self) -> float:
        return self._look.padding * 2.6 + self._key_width()

    def _areas(self) -> tuple[QRectF, QPointF]:
        """Where the word goes, and the centre of the key's sign."""
        padding, key_width, body = self._look.padding, self._key_width(), QRectF(self.rect())
        if self._look.is_bar:
            # With the key in a corner, a long word has the whole width.
            word = body.adjusted(_INSET, _INSET / 2, -_INSET, -_INSET / 2)
            drop = QFontMetricsF(self._look.key_font).capHeight() / 2
            key = QPointF(body.right() - _INSET - key_width / 2, _INSET + drop)
        else:
            word = body.adjusted(padding, 0, padding - self._beside_word(), 0)
            key = QPointF(body.right() - padding - key_width / 2, body.center().y() + 1)
        if self.isRightToLeft():
            word.moveLeft(body.right() - word.right())
            key.setX(body.right() - key.x())
        return word, key

    def _paint_outline(self, painter: QPainter, pen: QPen, inset: float) -> None:
        body, radius = QRectF(self.rect()), self._look.radius - inset
        painter.setPen(pen)
        painter.drawRoundedRect(body.adjusted(inset, inset, -inset, -inset), radius, radius)

    def _paint_key(self, painter: QPainter, centre: QPointF, colour: QColor) -> None:
        width = self._key_width()
        left, y = centre.x() - width / 2, centre.y()
        if self.key != labels.TAB:
            painter.setPen(colour)
            painter.setFont(self._look.key_font)
            baseline = round(y + QFontMetricsF(self._look.key_font).capHeight() / 2)
            painter.drawText(QPointF(left, baseline), self._key_face())
            return
        # It is drawn, because few fonts have the ⇥ sign.
        right, arm = left + width - 1, width * 0.28
        tip = right - width * 0.16
        if self.isRightToLeft():
            painter.translate(left + right, 0)
            painter.scale(-1, 1)
        painter.setPen(QPen(colour, max(1.2, width / 10), c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(QPointF(left, y), QPointF(tip, y))
        painter.drawLine(QPointF(right, y - arm), QPointF(right, y + arm))
        for side in (-arm, arm):
            painter.drawLine(QPointF(tip - arm, y + side), QPointF(tip, y))
