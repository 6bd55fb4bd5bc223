"""The journals were left by release 0.1.0 when it was killed. Only a path was made relative."""

import io
import shutil
from collections import Counter
from pathlib import Path

from nwp_desktop.editor.files import records
from nwp_desktop.editor.window.main_window import MainWindow
from nwp_desktop.engine import paths


def test_text_that_the_first_release_left_unsaved_comes_back(qtbot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    letter, folder = tmp_path / "letter.txt", paths.data_dir() / "recovery"
    letter.write_bytes("Chère Anne,\r\nmerci\n".encode("cp1252"))
    shutil.copytree(Path(__file__).with_name("recovery"), folder, copy_function=shutil.copyfile)
    window = MainWindow()
    window.finish_starting()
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


def test_damage_to_a_journal_without_checksums_hides_no_text():
    """A digit that turns into another can make a valid deletion, which nothing can detect."""
    whole = (Path(__file__).with_name("recovery") / "f8660afd728076d6.journal").read_bytes()
    for bit in range(8 * len(whole)):
        data = bytearray(whole)
        data[bit // 8] ^= 1 << bit % 8
        replayed = records.replay(io.BytesIO(data))
        lost = Counter("MaAnnemercibeaucoup") - Counter(replayed.lines.plain_text())
        is_other_digit = bytes([whole[bit // 8], data[bit // 8]]).isdigit()
        assert is_other_digit or lost.total() <= 1, (bit, replayed.lines.texts)
