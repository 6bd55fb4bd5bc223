"""Kills the editor at random moments of typing and saving, and checks what comes back.

    python tests/benchmarks/kill_recovery.py [--rounds 200] [--jobs 3] [--in-place]

Each round types by turns into a file and an untitled document. It fails if the file is not a
whole version as new as the last finished save, or if text older than two seconds is lost.
With --in-place the file has a second hard link, so it cannot be replaced. A kill can then leave it
half written, and it is judged after the next start has finished the save from its safe copy.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

OLD_TEXT = "A line that was there before, and must stay.\r\n" * 5000
TYPED = " ".join(f"word{number}" for number in range(2000))
MOST_SECONDS_LOST = 2


def open_window(files):
    from PySide6.QtWidgets import QApplication

    from nwp_desktop.editor.window.main_window import MainWindow

    app = QApplication([])
    return app, MainWindow(files)


def type_until_killed(path, seed):
    from PySide6.QtTest import QTest

    _app, window = open_window([path])
    window.opening.new()
    window.show()
    window.finish_starting()
    named, untitled = window.tabs.pages()
    chance = random.Random(seed)
    save_rate = chance.choice([0, 0.05, 1])
    for count, key in enumerate(TYPED, 1):
        # Reported first, so that a key counts as typed even if the kill interrupts it.
        print("typed", count, time.time(), flush=True)
        for page in (untitled, named):
            QTest.keyClick(page.view, key)
        if chance.random() < save_rate:
            print("saving", count, 0, flush=True)
            assert window.saving.save(named)
            print("saved", count, 0, flush=True)
        QTest.qWait(chance.randint(1, 30))


def print_what_comes_back():
    _app, window = open_window([])
    documents = [page.document for page in window.tabs.pages()]
    texts = {each.name if each.file.path else "Untitled": each.lines for each in documents}
    print(json.dumps({name: lines.file_text() for name, lines in texts.items()}))
    window.shut_down()


def play_round(seed, in_place):
    """How many seconds of typing were lost, whether the kill fell inside a save, and whether
    the next start had to finish that save."""
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, "draft.txt")
        path.write_bytes(OLD_TEXT.encode())
        link = Path(home, "link.txt")
        if in_place:
            link.hardlink_to(path)
        places = [f"XDG_{kind}_HOME" for kind in ("CONFIG", "DATA", "STATE")]
        places.append("WIN_PD_OVERRIDE_LOCAL_APPDATA")
        environment = os.environ | dict.fromkeys(places, home) | {"QT_QPA_PLATFORM": "offscreen"}
        command = [sys.executable, __file__]
        typing = [*command, "--type", path, "--seed", str(seed)]
        with subprocess.Popen(typing, env=environment, stdout=subprocess.PIPE, text=True) as editor:
            first = editor.stdout.readline()
            time.sleep(random.Random(-seed - 1).uniform(0.1, 3.5))
            assert editor.poll() is None, "the editor stopped by itself"
            editor.kill()
            killed_at = time.time()
            log = [line.split() for line in [first, *editor.stdout] if line.endswith("\n")]
        typed_at = [float(at) for what, _, at in log if what == "typed"]
        saved = max((int(count) for what, count, _ in log if what == "saved"), default=0)
        left = path.read_bytes()
        back = json.loads(subprocess.check_output([*command, "--recover"], env=environment))
        on_disk = typed_count((path.read_bytes() if in_place else left).decode(), OLD_TEXT)
        assert on_disk >= saved, f"round {seed}: a finished save was lost"
        assert not in_place or link.samefile(path), f"round {seed}: the hard link was split"
        assert not list(Path(home).glob(".nwp-*")), f"round {seed}: a temporary file was left"
        kept = min(typed_count(back[path.name], OLD_TEXT), typed_count(back.get("Untitled", "")))
        lost = killed_at - typed_at[kept] if kept < len(typed_at) else 0
        return lost, log[-1][0] == "saving", left != path.read_bytes()


def typed_count(text, old=""):
    assert text.endswith(old), "the old text was damaged"
    assert TYPED.startswith(text.removesuffix(old)), "the typed text was damaged"
    return len(text) - len(old)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--in-place", action="store_true")
    parser.add_argument("--type", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--recover", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.type:
        type_until_killed(options.type, options.seed)
    elif options.recover:
        print_what_comes_back()
    else:
        with ThreadPoolExecutor(options.jobs) as pool:
            seeds = range(options.seed, options.seed + options.rounds)
            results = list(pool.map(lambda seed: play_round(seed, options.in_place), seeds))
        lost, saving, finished = zip(*results, strict=True)
        worst = max(lost)
        print(
            f"{len(results)} kills, {sum(saving)} during a save, "
            f"{sum(finished)} of those finished by the next start: "
            f"no file damaged, at most {worst:.2f} s of typing lost"
        )
        sys.exit(worst > MOST_SECONDS_LOST)


if __name__ == "__main__":
    main()
