"""Times the editor from launch until it has taken a key and painted chips for it.

    python tests/benchmarks/window_start.py [--runs 10] [FILE...]

It needs a display; `xvfb-run` gives one. Settings go to a temporary folder, so the first run is
a first run.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time

CHILD = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication
from nwp_desktop.editor.launch import run

def type_once_shown():
    [window] = [each for each in app.topLevelWidgets() if each.inherits("QMainWindow")]
    if not window.windowHandle().isExposed():
        return QTimer.singleShot(1, type_once_shown)
    page = window.tabs.current
    app.sendEvent(page.view, QKeyEvent(QEvent.KeyPress, Qt.Key_Space, Qt.NoModifier, " "))
    window.repaint()
    print(len(page.chips.showing()), flush=True)
    os._exit(0)

app = QApplication(["nwp"])
QTimer.singleShot(0, type_once_shown)
run([Path(name) for name in sys.argv[1:]])
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*")
    parser.add_argument("--runs", type=int, default=10)
    options = parser.parse_args()
    seconds = []
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        command = [sys.executable, "-c", CHILD, *options.files]
        for _ in range(options.runs):
            start = time.perf_counter()
            with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as editor:
                chips = int(editor.stdout.readline() or 0)
                seconds.append(time.perf_counter() - start)
            if not chips:
                sys.exit("No chips showed.")
    print(
        f"launch to chips: first {seconds[0]:.2f} s, median {statistics.median(seconds):.2f} s, "
        f"worst {max(seconds):.2f} s"
    )


if __name__ == "__main__":
    main()
