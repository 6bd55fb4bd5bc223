"""Times the real window from a key press to the painted text and chips.

    python tests/benchmarks/typing_latency.py [--megabytes 10] [--profile DB] [--neural FOLDER]
        [--checking] [--unbroken 190000] [--speaking]

It needs a display; `xvfb-run` gives one. A key is timed from when it was due, so whatever holds
the window up counts: the word count, recovery, the profile's thread. With --checking, the whole
document is proofread in the background meanwhile; 0.6 megabytes is about 100,000 words. With
--unbroken, the typing is in the middle of one line of so many letters. With --speaking, the first
sentence is read aloud, which starts the voice.
"""

import argparse
import os
import random
import shutil
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from string import ascii_lowercase

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from nwp_desktop.editor.launch import run
from nwp_desktop.editor.settings import Store
from nwp_desktop.engine import paths

PROSE = (
    "Thank you for the parcel, which arived on Tuesday while we were out walking by the river. "
    "The neighbours kept it dry, and I am looking forward to reading the books this winter. "
    "It was not nesesary to send the jam as well, but the children have finished it already.\n"
    "We will probably take the early train on the first of the month, if the weather holds. "
)


class Typist(QObject):
    def __init__(self, keys, document, is_checking, is_speaking):
        super().__init__()
        self.keys, self.document = islice(cycle(PROSE), keys), document
        self.is_checking, self.words_checked = is_checking, 0
        self.is_speaking = is_speaking
        self.random = random.Random(1)
        self.milliseconds, self.with_chips = [], 0
        self.timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self.press)

    def begin(self):
        [self.window] = [w for w in QApplication.topLevelWidgets() if w.inherits("QMainWindow")]
        assert QTest.qWaitForWindowExposed(self.window)
        if self.document:
            start = time.perf_counter()
            self.window.opening.open(self.document)
            self.window.repaint()
            print(f"opened in {time.perf_counter() - start:.2f} s")
            view = self.window.tabs.current.view
            view.go_to(view.document().characterCount() // 2)
        self.page = self.window.tabs.current
        self.page.chips.installEventFilter(self)
        if self.is_checking:
            self.paragraphs, self.asked = cycle(filter(None, self.page.document.lines.texts[:])), []
            self.window.services.assistant.checked.connect(self.check_on)
            self.check_on(self.asked)
        self.wait(200)

    def check_on(self, texts, _found=None):
        """The editor itself checks only what is on screen, so this keeps its thread at work."""
        if self.is_checking and texts == self.asked:
            self.words_checked += sum(len(text.split()) for text in texts)
            self.asked = [next(self.paragraphs)]
            self.window.services.assistant.check(self.asked)

    def eventFilter(self, _watched, event):
        if event.type() == QEvent.Type.Paint:
            self.painted = True
        return False

    def wait(self, milliseconds):
        self.due = time.perf_counter() + milliseconds / 1000
        self.timer.start(milliseconds)

    def press(self):
        key = next(self.keys, None)
        if key is None:
            return self.finish()
        start, self.painted = min(self.due, time.perf_counter()), False
        QTest.keyClick(self.window.windowHandle(), Qt.Key.Key_Return if key == "\n" else key)
        QApplication.processEvents()
        self.milliseconds.append(1000 * (time.perf_counter() - start))
        self.with_chips += self.painted
        if key == "," and self.is_speaking:
            self.is_speaking = False
            self.wait(15)  # The next key is late by however long this takes.
            return self.window.reading.read_text()
        # After a sentence, long enough for the work that waits for a pause to have just begun.
        return self.wait(1510 if key == "." else self.random.randint(15, 70))

    def time_find(self):
        bar = self.window.find_bar
        bar.text.setText("parcel")
        bar.replacement.setText("box")
        for action in (bar.find_next, bar.replace_all):
            start = time.perf_counter()
            action()
            QApplication.processEvents()
            print(f"{action.__name__}: {time.perf_counter() - start:.2f} s, {bar.result.text()}")

    def finish(self):
        times = self.milliseconds
        print(
            f"{len(times)} keys, {self.with_chips} with chips painted: "
            f"p50 {statistics.median(times):.1f} ms, "
            f"p99 {statistics.quantiles(times, n=100)[98]:.1f} ms, worst {max(times):.1f} ms"
        )
        if self.is_checking:
            print(f"{self.words_checked} words checked meanwhile")
        self.is_checking = False
        if self.document:
            self.time_find()
        for notice in self.window.notices.pending:
            print("notice:", notice.text)
        self.window.shut_down()
        QApplication.exit()


def write_document(path, megabytes):
    words, chance = PROSE.split(), random.Random(2)
    with path.open("w") as file:
        while file.tell() < megabytes * 10**6:
            print(*chance.choices(words, k=chance.randint(5, 120)), end=".\n\n", file=file)
    return path


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--keys", type=int, default=700)
    parser.add_argument("--megabytes", type=float, default=0, help="size of the document")
    parser.add_argument("--profile", type=Path, help="a profile to work with a copy of")
    parser.add_argument("--neural", type=Path, help="the folder of a prepared neural model")
    parser.add_argument("--checking", action="store_true", help="proofread it all meanwhile")
    parser.add_argument("--unbroken", type=int, help="letters in the document's one line")
    parser.add_argument("--speaking", action="store_true", help="read aloud after the first words")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        app = QApplication(["nwp"])
        if options.profile:
            shutil.copy(options.profile, paths.profile_path())
        if options.neural:
            paths.neural_dir().symlink_to(options.neural.absolute())
            Store().change(neural=True)
        document = options.megabytes and write_document(Path(home, "big.txt"), options.megabytes)
        if options.unbroken:
            document = Path(home, "line.txt")
            document.write_text(
                "".join(random.Random(3).choices(ascii_lowercase, k=options.unbroken))
            )
        typist = Typist(options.keys, document, options.checking, options.speaking)
        QTimer.singleShot(0, app, typist.begin)
        run([])


if __name__ == "__main__":
    main()
