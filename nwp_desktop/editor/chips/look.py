"""The fonts, sizes and colours of chips, and the setting of a word within one."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from nwp_desktop.editor.chips import labels
from nwp_desktop.editor.text.lines import utf16_length
from nwp_desktop.editor.themes import Theme
from nwp_desktop.engine.suggestion import Kind

# From Hebrew on, scripts join or reorder their letters, which a change of weight would break.
_FIRST_JOINING_SCRIPT = "\u0590"
_SCALES = (1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.5)
_UNLIMITED = QSizeF(10**5, 10**5)


@dataclass(frozen=True)
class Look:
    """What all the chips of a row share."""

    theme: Theme
    font: QFont
    key_font: QFont
    example_font: QFont
    height: int
    radius: float
    is_bar: bool
    names_modifier: bool
    """Whether a chip says "Alt+2" in full, as the writer is used to single keys."""

    @cached_property
    def padding(self) -> float:
        return QFontMetricsF(self.font).height() * 0.5


@dataclass(frozen=True)
class Colours:
    """The colours of one chip. `quiet` is for its key and for letters already typed."""

    fill: str
    edge: str
    text: str
    quiet: str


def colours(theme: Theme, kind: Kind | None, is_best: bool) -> Colours:
    """A command has no kind."""
    if kind is None:
        return Colours(theme.page, theme.outline, theme.text, theme.muted)
    if kind is Kind.CORRECTION and is_best:
        return Colours(theme.correction, theme.correction, theme.page, theme.correction_chip)
    if kind is Kind.CORRECTION:
        return Colours(theme.correction_chip, theme.correction_chip, theme.correction, theme.muted)
    if is_best:
        return Colours(theme.accent, theme.accent, theme.on_accent, theme.on_accent_muted)
    if kind in (Kind.PHRASE, Kind.ABBREVIATION):
        return Colours(theme.page, theme.accent, theme.accent, theme.muted)
    return Colours(theme.chip, theme.chip_edge, theme.text, theme.muted)


class Face:
    """A chip's words, set whole within `room`: on more lines or in smaller type if need be."""

    def __init__(
        self, label: labels.Label, font: QFont, tones: Colours, room: QSizeF = _UNLIMITED
    ) -> None:
        text = label.text
        self._layout = QTextLayout(text, font)
        self._layout.setCacheEnabled(True)
        typed = label.typed if label.suggestion else len(text)
        self._layout.setFormats(_formats(text, typed, tones))
        self._room = room
        for scale in _SCALES:
            scaled = QFont(font)
            scaled.setPointSizeF(font.pointSizeF() * scale)
            self._set(scaled, may_split_words=scale == _SCALES[-1])
            if self.size.width() <= room.width() and self.size.height() <= room.height():
                break

    def draw(self, painter: QPainter, centre: QPointF) -> None:
        # The middle of a capital letter looks like the middle of the line.
        metrics = QFontMetricsF(self._layout.font())
        lift = metrics.ascent() - metrics.capHeight() - metrics.descent()
        top = round(centre.y() - (self.size.height() + lift) / 2)
        for number in range(self._layout.lineCount()):
            line = self._layout.lineAt(number)
            line.draw(painter, QPointF(centre.x() - line.naturalTextRect().center().x(), top))

    def _set(self, font: QFont, may_split_words: bool) -> None:
        layout, modes = self._layout, QTextOption.WrapMode
        option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        option.setWrapMode(
            modes.WrapAtWordBoundaryOrAnywhere if may_split_words else modes.WordWrap
        )
        layout.setFont(font)
        layout.setTextOption(option)
        width = height = 0.0
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._room.width())
            line.setPosition(QPointF(0, height))
            width, height = max(width, line.naturalTextWidth()), height + line.height()
        layout.endLayout()
        self.size = QSizeF(width, height)


def _formats(text: str, typed_letters: int, tones: Colours) -> list[QTextLayout.FormatRange]:
    """The letters still to be typed are bold."""
    typed = utf16_length(text[:typed_letters])
    is_joined = max(text.replace("’", "").replace("…", "") or " ") >= _FIRST_JOINING_SCRIPT
    formats = []
    for start, length, colour, is_bold in (
        (0, typed, tones.quiet, is_joined),
        (typed, utf16_length(text) - typed, tones.text, True),
    ):
        style = QTextCharFormat()
        style.setForeground(QColor(colour))
        if is_bold:
            style.setFontWeight(QFont.Weight.DemiBold)
        part = QTextLayout.FormatRange()
        part.start, part.length, part.format = start, length, style
        formats.append(part)
    return formats
