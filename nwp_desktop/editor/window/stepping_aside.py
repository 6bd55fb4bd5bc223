"""Places a dialog where the writer can watch what it does to the text."""

from PySide6.QtCore import QMargins, QPoint, QRect, Qt
from PySide6.QtWidgets import QDialog, QStyle

from nwp_desktop.editor.page.document_tab import DocumentTab

# The size of a window's frame is not known until it shows.
_FRAME = QMargins(4, 36, 4, 4)
_Align = Qt.AlignmentFlag


def step_aside(dialog: QDialog, tab: DocumentTab) -> None:
    """Moves it to the corner of the screen that hides least: of the caret's line above all, then
    of the chips, and then of the rest of the text."""
    line, page_top = tab.line_on_screen(), tab.view.viewport().mapToGlobal(QPoint())
    in_sight = line, tab.chips.on_screen(), QRect(page_top, line.bottomRight())

    def hidden_by(corner: QRect) -> list[int]:
        return [part.width() * part.height() for part in map(corner.intersected, in_sight)]

    size, screen = dialog.size().grownBy(_FRAME), tab.screen().availableGeometry()
    corners = [
        QStyle.alignedRect(tab.layoutDirection(), across | down, size, screen)
        for down in (_Align.AlignBottom, _Align.AlignTop)
        for across in (_Align.AlignRight, _Align.AlignLeft)
    ]
    dialog.move(min(corners, key=hidden_by).topLeft())
