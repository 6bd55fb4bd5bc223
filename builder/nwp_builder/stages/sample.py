"""Picks the lines that a build uses, and those that it holds out for scoring."""

import heapq
import random

import numpy as np
import pyarrow.compute as pc

from nwp_builder.core.tokens import WORD
from nwp_builder.options import SCORED_WORDS, BuildOptions
from nwp_builder.stages.utf8 import Utf8, lines_of, utf8_of


class Sampler:
    """Draws one seeded number for each line, which decides whether it is used or held out."""

    def __init__(self, options: BuildOptions) -> None:
        self._draw = random.Random(options.seed).random
        self._held_below = options.sample * options.held_out
        self._used_below = options.sample
        self._held_out: list[tuple[float, str]] = []

    def split(self, text: Utf8) -> tuple[Utf8, Utf8]:
        """The lines to train on, and those to hold out."""
        if self._used_below == 1 and not self._held_below:
            return text, text[:0]
        lines = lines_of(text)
        lines = lines.filter(pc.not_equal(lines, "\n"))
        draws = np.array([self._draw() for _ in range(len(lines))])
        is_held = draws < self._held_below
        used, held = lines.filter(~is_held & (draws < self._used_below)), lines.filter(is_held)
        drawn = zip(draws[is_held].tolist(), pc.ascii_rtrim(held, "\n").to_pylist(), strict=True)
        self._held_out = heapq.nsmallest(SCORED_WORDS, [*self._held_out, *drawn])
        return utf8_of(used), utf8_of(held)

    def lines_to_score(self) -> list[str]:
        """Held-out lines in random order, until they have as many words as are scored."""
        lines: list[str] = []
        words = 0
        for _, line in self._held_out:
            lines.append(line)
            if (words := words + len(WORD.findall(line))) >= SCORED_WORDS:
                break
        return lines
