"""What copying puts on the clipboard: the text as typed, and its formatting for other programs."""

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit

from nwp_desktop.editor.formatting.html import as_html
from nwp_desktop.editor.formatting.paragraphs import parse

# About a long novel. Beyond it, copying would keep the writer waiting.
_LONGEST_FORMATTED = 1_000_000


def mime_data(text: str) -> QMimeData:
    # Qt must make the object: the clipboard outlives Python, and crashes on one of ours.
    data = QPlainTextEdit().createMimeDataFromSelection()
    data.setText(text)
    if len(text) <= _LONGEST_FORMATTED:
        lines = text.split("\n")
        paragraphs = parse(lines)
        # Text without formatting should take on the look of wherever it is pasted.
        if [paragraph.text for paragraph in paragraphs] != lines:
            data.setHtml(as_html(paragraphs))
    return data
