"""Times opening and saving a text in each format, through the window.

    opening_and_saving.py TEXT [WORDS]

TEXT has a paragraph on each line. Some of them are made headings and items, and some words bold.
"""

import os
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from nwp_desktop.engine.evaluation import first_words


def formatted(lines):
    for number, line in enumerate(lines):
        first, _, rest = line.partition(" ")
        yield {0: f"# {line}", 5: f"- {line}", 6: f"- {line}", 9: f"**{first}** {rest}"}.get(
            number % 20, line
        )


def as_foreign(path):
    """A copy without nwp's own part, as a word processor would leave it."""
    copy = path.with_stem("foreign")
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(copy, "w") as new:
        for entry in old.infolist():
            if entry.filename != "nwp-text.json":
                new.writestr(entry, old.read(entry))
    return copy


def timed(name, action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    print(f"{time.perf_counter() - began:7.3f} s  {name}", flush=True)


def main(folder, text, words="100000"):
    os.environ |= {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "DATA", "STATE")}
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from nwp_desktop.editor.files.text_file import TextFile
    from nwp_desktop.editor.settings import Store
    from nwp_desktop.editor.window.main_window import MainWindow

    with Path(text).open(encoding="utf-8") as file:
        lines = first_words(file, int(words))
    source = folder / "source.txt"
    source.write_text("\n".join(formatted(lines)), "utf-8")
    app = QApplication([])
    # Learning and proofreading go on in the background, and have their own benchmarks.
    Store().change(learning=False, underline=False)
    window = MainWindow([source])
    window.show()
    window.finish_starting()
    page = window.tabs.current

    def open_file(path):
        window.opening.open(path)
        app.processEvents()

    for suffix in (".txt", ".docx", ".odt"):
        path = folder / f"saved{suffix}"
        timed(f"save as {suffix}", page.document.save, path, TextFile())
        timed(f"save {suffix} again", window.saving.save, page)
        timed(f"open {suffix}", open_file, path.rename(path.with_stem("own")))
        if suffix != ".txt":
            timed(f"open another program's {suffix}", open_file, as_foreign(path.with_stem("own")))
    window.shut_down()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:])
