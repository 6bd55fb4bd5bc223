"""The choices that shape a database."""

import math
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.metadata import HIGHEST_ORDER, Verdict
from nwp_resources import BLOCK_LIST

METHODS = ("kneser-ney", "stupid-backoff", "backoff", "add-k")
SOURCE_BITS = 63
"""How many sources `min_sources` can tell apart. Further ones are grouped with these in turn."""
LARGE_TEXT = 2_000_000
"""Words past which n-grams seen once are dropped by default."""
SCORED_WORDS = 2000
"""How many of the held-out words are scored."""
_MEGABYTES_PER_WORKER = 250

Progress = Callable[[str, int, int], None]
"""Told the stage, how much of it is done, and how much there is (0 if not known)."""
Judge = Callable[[Path, list[str]], Verdict | None]
"""Given a model and lines that it has not seen, says what to record in it."""


def no_progress(stage: str, done: int, total: int) -> None:
    """For callers that show none."""


@dataclass(frozen=True)
class Source:
    """A file, folder or archive to build from, and how many times its text counts."""

    path: str | Path
    weight: float = 1.0

    def __post_init__(self) -> None:
        _require("a weight", self.weight, 0.001, 1000)

    @property
    def name(self) -> str:
        """Without its folder, so that a shared database does not tell where files are kept."""
        name = "standard input" if self.path == "-" else Path(self.path).resolve().name
        return name.encode(errors="replace").decode()


@dataclass(frozen=True)
class BuildOptions:
    """The choices that docs/programmers/building.md explains. A `max_` of 0 is no limit."""

    order: int = 5
    method: str = "kneser-ney"
    factor: float = 0.4
    k: float = 1.0
    min_context: int = 1
    language: str | None = None
    min_count: int | None = None
    max_ngrams: int = 3_000_000
    max_words: int = 200_000
    max_per_context: int = 0
    letters_only: bool = False
    block_list: Path | None = BLOCK_LIST
    """The default stands for the built-in list of the text's language."""
    dictionaries: tuple[Path, ...] = ()
    sample: float = 1.0
    held_out: float = 0.0
    refit: bool = False
    seed: int = 0
    workers: int = 0
    memory: int = 1000
    min_sources: int = 1
    no_names: bool = False
    lexicon: Path | None = None

    def __post_init__(self) -> None:
        if self.method not in METHODS:
            raise NwpError(f"The method must be one of {', '.join(METHODS)}.")
        if self.language and not re.fullmatch(r"[a-z]{2,3}([-_][A-Za-z0-9]+)*", self.language):
            raise NwpError(f"{self.language!r} is not a language tag such as en, de or pt-BR.")
        _require("--order", self.order, 1, HIGHEST_ORDER)
        _require("--factor", self.factor, 0.000001, 1)
        _require("--k", self.k, 0, 1000)
        _require("--sample", self.sample, 0.000001, 1)
        _require("--held-out", self.held_out, 0, 0.9)
        _require("--min-count", self.min_count or 0, 0)
        _require("--min-context", self.min_context, 1)
        _require("--min-sources", self.min_sources, 1, SOURCE_BITS)
        _require("--workers", self.workers, 0, 64)
        for name in ("max_ngrams", "max_words", "max_per_context", "memory"):
            _require(f"--{name.replace('_', '-')}", getattr(self, name), 0)

    def settled(self, tokens: int) -> BuildOptions:
        """With the choices that depend on the text's size and on the machine filled in."""
        workers = min(os.cpu_count() or 1, max(1, self.memory // _MEGABYTES_PER_WORKER))
        min_count = self.min_count or (2 if tokens > LARGE_TEXT else 1)
        return replace(self, min_count=min_count, workers=self.workers or workers)

    def block_list_for(self, language: Language) -> Path | None:
        is_built_in = self.block_list == BLOCK_LIST
        return language.for_decency.file("blocklist.txt") if is_built_in else self.block_list

    @property
    def spill_bytes(self) -> int:
        """How much each of the stores between stages may hold before it goes to disk."""
        return (self.memory << 20) // 32


def _require(name: str, value: float, lowest: float, highest: float = math.inf) -> None:
    if not lowest <= value <= highest:
        allowed = f"at least {lowest}" if highest == math.inf else f"from {lowest} to {highest}"
        raise NwpError(f"{name} must be {allowed}, not {value}.")
