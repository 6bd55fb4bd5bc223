"""The journals were left by release 0.1.0 when it was killed. Only a path was made relative."""

import shutil
from pathlib import Path

from nwp_desktop.editor.window.main_window import MainWindow
from nwp_desktop.engine import paths


def test_text_that_the_first_release_left_unsaved_comes_back(qtbot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    letter, folder = tmp_path / "letter.txt", paths.data_dir() / "recovery"
    letter.write_bytes("Chère Anne,\r\nmerci\n".encode("cp1252"))
    shutil.copytree(Path(__file__).with_name("recovery"), folder)
    window = MainWindow()
    try:
        untitled, named = window.tabs.pages()
        assert untitled.document.lines.file_text() == 'A "new" 😀\tnote\nsecond line'
        assert (untitled.view.caret, named.view.caret) == ((1, 11), (2, 9))
        assert window.saving.save(named)
    finally:
        window.shut_down()
        window.deleteLater()
    assert letter.read_bytes() == "Ma Chère Anne,\r\nmerci beaucoup\r\nà bientôt\n".encode("cp1252")
    assert len(list(folder.iterdir())) == 1
