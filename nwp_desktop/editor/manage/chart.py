"""A small bar chart, painted in the palette's colours."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from nwp_desktop.editor.translation import tr

_ROW = 1.6
_BAR = 0.95
"""Heights, in lines of text."""
_GAP = 10


class Bar(NamedTuple):
    """One row of a chart."""

    label: str
    value: float
    figure: str
    stands_out: bool = True


class Chart(QLabel):
    """Draws bars. It is a QLabel because screen readers pass over a plain widget."""

    def __init__(self, title: str, bars: Sequence[Bar]) -> None:
        super().__init__()
        self.bars = bars
        self.setAccessibleName(tr("Chart: {title}").format(title=title))
        self.setAccessibleDescription("; ".join(f"{bar.label}: {bar.figure}" for bar in bars))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * _ROW * len(self.bars)))

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, palette = self.fontMetrics(), self.palette()
        line = metrics.height()
        labels = max(metrics.horizontalAdvance(bar.label) for bar in self.bars) + 2
        labels = min(labels, self.width() // 2)
        figures = max(metrics.horizontalAdvance(bar.figure) for bar in self.bars) + 2
        room = max(self.width() - labels - figures - 2 * _GAP, 0)
        scale = room / (max(bar.value for bar in self.bars) or 1)
        align = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, bar in enumerate(self.bars):
                top = line * (place * _ROW + (_ROW - _BAR) / 2)
                shape = QRectF(labels + _GAP, top, max(bar.value * scale, 2), line * _BAR)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(palette.accent() if bar.stands_out else palette.mid())
                painter.drawRoundedRect(shape, 3, 3)
                painter.setPen(palette.windowText().color())
                label = metrics.elidedText(bar.label, Qt.TextElideMode.ElideRight, labels)
                top, height = line * place * _ROW, line * _ROW
                painter.drawText(QRectF(0, top, labels, height), align, label)
                painter.drawText(
                    QRectF(shape.right() + _GAP, top, figures, height), align, bar.figure
                )
