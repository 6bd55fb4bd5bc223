"""The longest that "My words" holds up the window, with a large profile.

python tests/benchmarks/words_dialog.py [WORDS]
"""

import random
import string
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QTableView

from nwp_desktop import Predictor
from nwp_desktop.editor import launch
from nwp_desktop.editor.manage.words_dialog import WordsDialog
from nwp_desktop.editor.themes import apply_theme, theme_named


def measure(name, dialog, *steps):
    """Each step, and each turn of the event loop until the work is done, is one stall."""
    began, longest, steps = time.perf_counter(), 0.0, list(steps)

    def is_busy():
        return any(each.text() in ("Working…", "Loading…") for each in dialog.findChildren(QLabel))

    while steps or is_busy():
        start = time.perf_counter()
        if steps:
            steps.pop(0)()
        time.sleep(0.001)
        QApplication.processEvents()
        longest = max(longest, time.perf_counter() - start - 0.001)
    print(f"{name:22} {time.perf_counter() - began:6.2f} s, longest stall {1000 * longest:4.0f} ms")


def main(size):
    app = QApplication([])
    apply_theme(theme_named("light"))
    launch.prepare_process()
    pick = random.Random(0).choices
    with (
        tempfile.TemporaryDirectory() as folder,
        Predictor(profile=Path(folder, "profile.db")) as predictor,
        ThreadPoolExecutor(1) as thread,
    ):
        predictor.profile.add(*("".join(pick(string.ascii_lowercase, k=8)) for _ in range(size)))
        dialog = WordsDialog(predictor.profile, thread.submit)

        def keys(*names, modifier=Qt.KeyboardModifier.NoModifier):
            codes = [getattr(Qt.Key, f"Key_{name}") for name in names]
            return [lambda c=c: QTest.keyClick(dialog.focusWidget(), c, modifier) for c in codes]

        measure("open", dialog, dialog.show)
        measure("search", dialog, *keys("E", "S", "T", *["Backspace"] * 3))
        measure("page down", dialog, *keys("Down", *["PageDown"] * 20))
        measure("forget one", dialog, *keys("Delete"))
        measure("select all", dialog, *keys("A", modifier=Qt.KeyboardModifier.ControlModifier))
        table = dialog.focusWidget()
        assert isinstance(table, QTableView)
        assert len(table.selected_words()) == table.model().rowCount() > size * 0.99
    app.quit()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
