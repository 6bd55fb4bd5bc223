import sys
from pathlib import Path

from PySide6.QtGui import QAction, QDesktopServices


def test_help_opens_the_manual_that_was_installed(launch, tmp_path, monkeypatch):
    page = tmp_path / "nwp-manual" / "README.html"
    page.parent.mkdir()
    page.touch()
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    with monkeypatch.context() as installed:
        installed.setattr(sys, "executable", str(tmp_path / "nwp"))
        action = launch().action("Manual")
    action.trigger()
    assert [Path(address.toLocalFile()) for address in opened] == [page]


def test_a_clone_offers_no_manual(writer):
    writer.action("About nwp")
    assert "&Manual" not in [action.text() for action in writer.window.findChildren(QAction)]
