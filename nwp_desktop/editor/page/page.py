"""The earlier name of `DocumentTab`, until its callers have moved."""

from nwp_desktop.editor.page.document_tab import DocumentTab, text_font

__all__ = ["Page", "text_font"]
Page = DocumentTab
