"""Paper and PDF: black text in the writer's font, whatever the theme."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
)

from nwp_builder.core.errors import NwpError
from nwp_desktop.editor.files import disk
from nwp_desktop.editor.notices import tell
from nwp_desktop.editor.page.page import Page, text_font
from nwp_desktop.editor.settings import Settings
from nwp_desktop.editor.window.saving import choose_target


def print_page(page: Page, settings: Settings) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(page.document.name)
    if QPrintDialog(printer, page).exec():
        _paint(page, settings, printer)


def export_pdf(page: Page, settings: Settings) -> None:
    name = Path(page.document.name).stem
    path = choose_target(page, "Export as PDF", f"{name}.pdf", "PDF files (*.pdf)")
    if path is None:
        return
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(name)
    is_us = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if is_us else QPageSize.PageSizeId.A4)
    writer.setPageMargins(QMarginsF(), QPageLayout.Unit.Millimeter)
    _paint(page, settings, writer)
    try:
        disk.write(path, bytes(buffer.data().data()))
    except NwpError as error:
        tell(page, f"Cannot write “{path.name}”: {error}.")


def _paint(page: Page, settings: Settings, device: QPagedPaintDevice) -> None:
    """Qt adds margins of 2 cm and page numbers."""
    text = QTextDocument()
    text.setDefaultFont(text_font(settings))
    spacing = QTextBlockFormat()
    gap = page.document.layout.gap / page.view.fontMetrics().height()
    spacing.setLineHeight(
        100 * (1 + gap), QTextBlockFormat.LineHeightTypes.ProportionalHeight.value
    )
    cursor = QTextCursor(text)
    cursor.setBlockFormat(spacing)
    cursor.insertText(page.document.lines.plain_text())
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        text.print_(device)
    finally:
        QGuiApplication.restoreOverrideCursor()
