"""Talks to the neural model, which runs in a child process so that a crash spares the editor."""

import json
import os
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
from typing import IO

from nwp_desktop.engine.neural import store
from nwp_desktop.engine.neural.errors import NeuralError
from nwp_desktop.engine.neural.question import Opinion, Question
from nwp_desktop.engine.processes import LOW_PRIORITY, NO_WINDOW, module_command

__all__ = ["NeuralError", "NeuralModel", "Refiner"]

PATIENCE = 120
"""Seconds to wait for an answer. Loading the model from a cold disk is the longest wait."""


class Refiner:
    """Answers the latest question, and never makes the caller wait.

    The callbacks come on a thread of its own. `failed` comes at most once, and is the last.
    """

    def __init__(
        self,
        folder: Path,
        answered: Callable[[Question, Opinion], None],
        failed: Callable[[str], None],
    ) -> None:
        self._answered = answered
        self._failed = failed
        self._latest: tuple[int, Question | None] = (0, None)
        self._wake = Event()
        self._closed = False
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = Lock()
        Thread(target=self._run, args=(folder,), name="neural", daemon=True).start()

    def ask(self, question: Question | None) -> None:
        """Replace any unanswered question. None only withdraws it."""
        self._latest = (self._latest[0] + 1, question)
        self._wake.set()

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if self._process:
                self._process.kill()
        self._wake.set()

    def _run(self, folder: Path) -> None:
        try:
            store.require(folder)
            self._converse(folder)
            message = "The neural model stopped unexpectedly."
        except NeuralError as error:
            message = str(error)
        except (OSError, ValueError) as error:
            message = f"The neural model failed ({error})."
        expected = self._closed
        self.close()
        if not expected:
            self._failed(message)

    def _converse(self, folder: Path) -> None:
        with self._starting:
            if self._closed:
                return
            self._process = process = subprocess.Popen(
                module_command("nwp_desktop.engine.neural.worker", str(folder.absolute())),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                # These libraries' own thread pools would only compete with the model's.
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"},
                creationflags=LOW_PRIORITY | NO_WINDOW,
            )
        assert process.stdin and process.stdout
        Thread(target=self._send, args=(process.stdin,), name="neural-ask", daemon=True).start()
        try:
            for line in process.stdout:
                reply = json.loads(line)
                if "error" in reply:
                    raise NeuralError(reply["error"])
                serial, question = self._latest
                if question and reply["serial"] == serial and not self._closed:
                    self._answered(question, reply["opinion"])
        finally:
            process.kill()
            process.wait()
            process.stdout.close()

    def _send(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # The other thread reports a child that has gone.
            while not self._closed:
                self._wake.wait()
                self._wake.clear()
                serial, question = self._latest
                if question:
                    pipe.write(json.dumps([serial, question]).encode() + b"\n")
                    pipe.flush()


class NeuralModel:
    """The same model for callers that wait for each answer."""

    def __init__(self, folder: Path) -> None:
        store.require(folder)
        self._failure = ""
        self._replies: SimpleQueue[tuple[Question, Opinion] | str] = SimpleQueue()
        self._refiner = Refiner(folder, lambda *reply: self._replies.put(reply), self._replies.put)

    def opinion(self, question: Question) -> Opinion:
        self._refiner.ask(question)
        while not self._failure:
            try:
                reply = self._replies.get(timeout=PATIENCE)
            except Empty:
                reply = "The neural model stopped answering."
                self._refiner.close()
            if isinstance(reply, str):
                self._failure = reply
            elif reply[0] == question:  # Another would answer an interrupted call.
                return reply[1]
        raise NeuralError(self._failure)

    def close(self) -> None:
        self._failure = "The neural model is closed."
        self._refiner.close()
