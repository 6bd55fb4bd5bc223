"""One chip: a button that never takes the focus."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QFontMetricsF,
    QInputDevice,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTextCharFormat,
    QTextLayout,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from nwp_desktop.editor.chips import labels
from nwp_desktop.editor.text.lines import utf16_length
from nwp_desktop.editor.themes import Theme
from nwp_desktop.editor.widgets import tooltip
from nwp_desktop.engine.suggestion import Kind, Suggestion

_LONG_TOUCH_MS = 900
# From Hebrew on, scripts join or reorder their letters, which a change of weight would break.
_FIRST_JOINING_SCRIPT = "\u0590"


@dataclass(frozen=True)
class Look:
    theme: Theme
    font: QFont
    key_font: QFont
    height: int
    radius: float

    @property
    def padding(self) -> float:
        return QFontMetricsF(self.font).height() * 0.5


@dataclass(frozen=True)
class Colours:
    fill: str
    edge: str
    text: str
    quiet: str


def colours(theme: Theme, kind: Kind, is_best: bool) -> Colours:
    if kind is Kind.CORRECTION and is_best:
        return Colours(theme.correction, theme.correction, theme.page, theme.correction_chip)
    if kind is Kind.CORRECTION:
        return Colours(theme.correction_chip, theme.correction_chip, theme.correction, theme.muted)
    if is_best:
        return Colours(theme.accent, theme.accent, theme.on_accent, theme.on_accent_muted)
    if kind in (Kind.PHRASE, Kind.ABBREVIATION):
        return Colours(theme.page, theme.accent, theme.accent, theme.muted)
    return Colours(theme.chip, theme.chip_edge, theme.text, theme.muted)


class Chip(QAbstractButton):
    pointed_at = Signal()
    menu_wanted = Signal(QPoint)

    def __init__(self, parent: QWidget, look: Look, is_best: bool) -> None:
        super().__init__(parent)
        self.suggestion: Suggestion | None = None
        self.key = ""
        self.natural_width = 0
        self._look, self._is_best = look, is_best
        self._word = QTextLayout()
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
        self._word = self._lay_out(suggestion, labels.face(suggestion))
        self.natural_width = ceil(self._word.lineAt(0).naturalTextWidth() + self._beside_word())
        self.setAccessibleName(labels.spoken_name(suggestion))
        self.setAccessibleDescription(f"Suggestion. Press {key}.")
        self.setToolTip(tooltip(*labels.details(suggestion), f"Key: {key}"))
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.suggestion is None:
            return
        look, kind = self._look, self.suggestion.kind
        tones = colours(look.theme, kind, self._is_best)
        edge = QPen(QColor(tones.edge), 1)
        if self.underMouse() or self.isDown():
            edge = QPen(QColor(look.theme.text if self._is_best else look.theme.accent), 2)
        word = self._fitting_word(self.suggestion)
        line = word.lineAt(0)
        x = (self.width() - line.naturalTextWidth() - self._beside_word()) / 2 + look.padding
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
            key_x = x + line.naturalTextWidth() + look.padding * 0.6
            if self.isRightToLeft():
                key_x, x = x, x + self._key_width() + look.padding * 0.6
            metrics = QFontMetricsF(look.font)
            baseline = round((self.height() + metrics.capHeight()) / 2)
            word.draw(painter, QPointF(x, baseline - line.ascent()))
            self._paint_key(painter, QPointF(key_x, baseline), QColor(tones.quiet))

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

    def _fitting_word(self, suggestion: Suggestion) -> QTextLayout:
        if self.width() >= self.natural_width:
            return self._word
        bold = QFont(self._look.font)
        bold.setWeight(QFont.Weight.DemiBold)
        room = self.width() - self._beside_word()
        cut = QFontMetricsF(bold).elidedText(self._word.text(), Qt.TextElideMode.ElideRight, room)
        return self._lay_out(suggestion, cut or "…")

    def _lay_out(self, suggestion: Suggestion, text: str) -> QTextLayout:
        tones = colours(self._look.theme, suggestion.kind, self._is_best)
        typed = utf16_length(text[: labels.typed_length(suggestion)])
        is_joined = max(text.replace("’", "").replace("…", "") or " ") >= _FIRST_JOINING_SCRIPT
        formats = []
        for start, length, colour, is_bold in (
            (0, typed, tones.quiet, is_joined),
            (typed, utf16_length(text) - typed, tones.text, True),
        ):
            part = QTextLayout.FormatRange()
            part.start, part.length, part.format = start, length, _format(colour, is_bold)
            formats.append(part)
        layout = QTextLayout(text, self._look.font)
        layout.setCacheEnabled(True)
        layout.setFormats(formats)
        layout.beginLayout()
        layout.createLine()
        layout.endLayout()
        return layout

    def _paint_outline(self, painter: QPainter, pen: QPen, inset: float) -> None:
        body, radius = QRectF(self.rect()), self._look.radius - inset
        painter.setPen(pen)
        painter.drawRoundedRect(body.adjusted(inset, inset, -inset, -inset), radius, radius)

    def _paint_key(self, painter: QPainter, at: QPointF, colour: QColor) -> None:
        if self.key != labels.TAB:
            painter.setPen(colour)
            painter.setFont(self._look.key_font)
            painter.drawText(at, self._key_face())
            return
        # Drawn, because few fonts have the ⇥ sign.
        width = self._key_width()
        left, right, arm = at.x(), at.x() + width - 1, width * 0.28
        y, tip = at.y() - QFontMetricsF(self._look.font).xHeight() / 2, right - width * 0.16
        if self.isRightToLeft():
            painter.translate(left + right, 0)
            painter.scale(-1, 1)
        painter.setPen(QPen(colour, max(1.2, width / 10), c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(QPointF(left, y), QPointF(tip, y))
        painter.drawLine(QPointF(right, y - arm), QPointF(right, y + arm))
        for side in (-arm, arm):
            painter.drawLine(QPointF(tip - arm, y + side), QPointF(tip, y))


def _format(colour: str, is_bold: bool) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(colour))
    if is_bold:
        style.setFontWeight(QFont.Weight.DemiBold)
    return style
