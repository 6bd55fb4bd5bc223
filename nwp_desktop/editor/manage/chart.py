"""A small bar chart."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QGroupBox, QProgressBar

from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import plain_label

_STEPS = 1000


class Bar(NamedTuple):
    """One row of a chart."""

    label: str
    value: float
    figure: str
    stands_out: bool = True


class Chart(QGroupBox):
    """Rows of a label, a bar and a figure, under a title. The style sheet draws the bars."""

    def __init__(self, title: str, bars: Sequence[Bar]) -> None:
        super().__init__(title)
        self.setObjectName("chart")
        self.setAccessibleName(tr("Chart: {title}").format(title=title))
        self.setAccessibleDescription("; ".join(f"{bar.label}: {bar.figure}" for bar in bars))
        grid, longest = QGridLayout(self), max(bar.value for bar in bars) or 1
        grid.setContentsMargins(0, self.fontMetrics().height() * 3 // 2, 0, 0)
        for place, bar in enumerate(bars):
            shape = QProgressBar(maximum=_STEPS, textVisible=False)
            shape.setValue(round(_STEPS * bar.value / longest))
            shape.setAccessibleName(bar.label)
            shape.setObjectName("" if bar.stands_out else "lesser")
            for column, each in enumerate((plain_label(bar.label), shape, plain_label(bar.figure))):
                grid.addWidget(each, place, column)
