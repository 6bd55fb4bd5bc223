"""The process that holds the model. Questions come in and opinions go out as lines of JSON.

It ends when its input closes, which is also what happens when its parent is killed.
"""

import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from nwp_desktop.engine.neural import runtime, store
from nwp_desktop.engine.neural.errors import NeuralError
from nwp_desktop.engine.neural.question import Question

NICENESS = 5
# The threads wait for each other, so one that loses its core stalls all. They use half the cores.
THREADS = min(max((os.cpu_count() or 1) // 2, 1), 4)


class _Stale(Exception):
    """A newer question is waiting."""


def serve(folder: Path) -> None:
    files = store.verify(folder)
    store.tidy(folder)  # On Windows, a replaced model could not be removed while it ran.
    runtime.load()
    from nwp_desktop.engine.neural.search import Searcher

    requests: SimpleQueue[bytes] = SimpleQueue()

    def checkpoint() -> None:
        if not requests.empty():
            raise _Stale

    def listen() -> None:
        for line in sys.stdin.buffer:
            requests.put(line)
        os._exit(0)

    searcher = Searcher(files, THREADS, checkpoint)
    # This starts last, as on Windows loading a library can hang while a thread waits for input.
    Thread(target=listen, daemon=True).start()
    while True:
        serial, question = json.loads(requests.get())
        with suppress(_Stale):
            checkpoint()
            _send({"serial": serial, "opinion": searcher.opinion(Question(*question))})


def _send(message: dict[str, object]) -> None:
    print(json.dumps(message), flush=True)


def main(folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    if sys.platform != "win32":
        os.nice(NICENESS)  # Threads keep the priority that they are started with.
    try:
        serve(folder)
    except NeuralError as error:
        _send({"error": str(error)})
    except Exception as error:  # Its message might quote the writer's text, so it is left out.
        _send({"error": f"The neural model failed ({type(error).__name__})."})
    os._exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
