"""The fonts, sizes and colours of chips, and the setting of a word within one."""

from functools import cache, lru_cache
from typing import NamedTuple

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


class Look(NamedTuple):
    """What all the chips of a row share."""

    theme: Theme
    font: QFont
    key_font: QFont
    example_font: QFont
    padding: float
    height: int
    radius: float
    is_bar: bool
    names_modifier: bool
    """Whether a chip says "Alt+2" in full, as the writer is used to single keys."""


class Colours(NamedTuple):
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
        typed = utf16_length(text[: label.typed] if label.suggestion else text)
        is_joined = max(text.replace("’", "").replace("…", "") or " ") >= _FIRST_JOINING_SCRIPT
        self._layout = QTextLayout(text, font)
        self._layout.setCacheEnabled(True)
        self._layout.setFormats(_formats(typed, utf16_length(text), is_joined, tones))
        most_width, most_height = room.width(), room.height()
        for scale in _SCALES:
            if scale < 1:
                scaled = QFont(font)
                scaled.setPointSizeF(font.pointSizeF() * scale)
                self._layout.setFont(scaled)
            width, height = self._set(most_width, may_split_words=scale == _SCALES[-1])
            if width <= most_width and height <= most_height:
                break
        self.size = QSizeF(width, height)

    def draw(self, painter: QPainter, centre: QPointF) -> None:
        # The middle of a capital letter looks like the middle of the line.
        metrics = QFontMetricsF(self._layout.font())
        lift = metrics.ascent() - metrics.capHeight() - metrics.descent()
        top = round(centre.y() - (self.size.height() + lift) / 2)
        for line, text in self._lines:
            line.draw(painter, QPointF(centre.x() - text.center().x(), top))
            top += round(text.height())

    def _set(self, room: float, may_split_words: bool) -> tuple[float, float]:
        """Breaks the words into lines, and returns their width and height."""
        layout = self._layout
        layout.setTextOption(_wrapping(may_split_words))
        self._lines = []
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(room)
            self._lines.append((line, line.naturalTextRect()))
        layout.endLayout()
        rects = [rect for _, rect in self._lines]
        return max(rect.width() for rect in rects), sum(rect.height() for rect in rects)


@cache
def _wrapping(may_split_words: bool) -> QTextOption:
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    if may_split_words:
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


@lru_cache(1024)
def _formats(
    typed: int, length: int, is_joined: bool, tones: Colours
) -> list[QTextLayout.FormatRange]:
    """The letters still to be typed are bold."""
    formats = []
    for start, end, colour, is_bold in (
        (0, typed, tones.quiet, is_joined),
        (typed, length, tones.text, True),
    ):
        style = QTextCharFormat()
        style.setForeground(QColor(colour))
        if is_bold:
            style.setFontWeight(QFont.Weight.DemiBold)
        part = QTextLayout.FormatRange()
        part.start, part.length, part.format = start, end - start, style
        formats.append(part)
    return formats
