"""Paper and PDF: formatted black text in the writer's font, whatever the theme."""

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

from nwp_desktop.editor.formatting.html import as_html
from nwp_desktop.editor.formatting.page_setup import PageSetup
from nwp_desktop.editor.formatting.paragraphs import parse
from nwp_desktop.editor.page.document_tab import DocumentTab, text_font
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.settings import Settings


def page_setup(services: Services) -> PageSetup:
    """For a Word or Writer document, which has the usual 12 points whatever suits the screen."""
    paper = QPageSize(_paper()).size(QPageSize.Unit.Point)
    font = services.store.settings.font_family or PageSetup().font
    language, system = services.assistant.language, QLocale.system()
    locale = QLocale(language.tag)
    if not language.region and locale.language() == system.language():
        locale = system
    tag = "" if locale.language() == QLocale.Language.C else locale.name().replace("_", "-")
    return PageSetup(font, width=paper.width(), height=paper.height(), language=tag)


def print_page(tab: DocumentTab, settings: Settings) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(tab.document.name)
    if QPrintDialog(printer, tab).exec():
        _paint(tab, settings, printer)


def as_pdf(tab: DocumentTab, services: Services, title: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setPageSize(_paper())
    writer.setPageMargins(QMarginsF(), QPageLayout.Unit.Millimeter)
    _paint(tab, services.store.settings, writer)
    return bytes(buffer.data().data())


def _paper() -> QPageSize.PageSizeId:
    is_us = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    return QPageSize.PageSizeId.Letter if is_us else QPageSize.PageSizeId.A4


def _paint(tab: DocumentTab, settings: Settings, device: QPagedPaintDevice) -> None:
    """Qt adds margins of 2 cm and page numbers."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        text = QTextDocument(undoRedoEnabled=False)
        text.setDefaultFont(text_font(settings))
        text.setHtml(as_html(parse(tab.document.lines.texts)))
        spacing = QTextBlockFormat()
        gap = tab.document.layout.gap / tab.view.fontMetrics().height()
        spacing.setLineHeight(
            100 * (1 + gap), QTextBlockFormat.LineHeightTypes.ProportionalHeight.value
        )
        spacing.setBottomMargin(PageSetup().paragraph_gap)
        cursor = QTextCursor(text)
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.mergeBlockFormat(spacing)
        text.print_(device)
    finally:
        QGuiApplication.restoreOverrideCursor()
