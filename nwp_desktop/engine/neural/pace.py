"""Judges whether the model answers soon enough on this computer for its words to be shown."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median

from nwp_desktop.engine.composer.steadiness import SETTLE_SECONDS
from nwp_desktop.engine.neural.question import Question

_SAMPLE = "We took the early train to the coast, and spent most of the morning on the beach"
_LONGEST_TRIAL_SECONDS = 10
_ANSWERS_JUDGED = 40


def is_too_slow(seconds: float) -> bool:
    return seconds > SETTLE_SECONDS


def time_model(folder: Path, progress: Callable[[int, int], None]) -> float:
    """The median number of seconds for an answer, while a sample sentence is typed."""
    from nwp_desktop.engine.neural.client import NeuralModel

    words = _SAMPLE.split()
    times: list[float] = []
    progress(0, len(words))
    with closing(NeuralModel(folder)) as model:
        model.opinion(Question("", "", (), 5))  # This answer waits for the model to load.
        for index in range(1, len(words)):
            for typed in ("", words[index][0]):
                began = time.perf_counter()
                model.opinion(Question(" ".join(words[:index]) + " ", typed, (), 5))
                times.append(time.perf_counter() - began)
            progress(index + 1, len(words))
            if sum(times) > _LONGEST_TRIAL_SECONDS:
                break
    return median(times)


class Pace:
    """Watches the model while the writer types, to notice when most of its answers come late."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._has_loaded = False
        self._asked_at: float | None = None
        self._were_late: deque[bool] = deque(maxlen=_ANSWERS_JUDGED)

    @property
    def is_mostly_late(self) -> bool:
        return sum(self._were_late) > _ANSWERS_JUDGED / 2

    def note_question(self) -> None:
        # A question that the next key replaced in good time says nothing about the model.
        if self._is_overdue():
            self._were_late.append(True)
        self._asked_at = self._clock() if self._has_loaded else None

    def note_answer(self) -> None:
        if self._asked_at is not None:
            self._were_late.append(self._is_overdue())
        self._has_loaded, self._asked_at = True, None

    def _is_overdue(self) -> bool:
        return self._asked_at is not None and is_too_slow(self._clock() - self._asked_at)
