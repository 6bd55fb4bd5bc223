"""Scores a predictor on text, as a typist would meet it."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from operator import truediv
from pathlib import Path
from typing import Any

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import WORD
from nwp_builder.sources.options import ReadOptions
from nwp_desktop.engine.caret import RECENT_CHARACTERS, words_in_context
from nwp_desktop.engine.composer.composer import Composer
from nwp_desktop.engine.composer.interface import Preferences
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.predictor import Predictor

DEFAULT_WORDS = 10_000
_EM_ROUNDS = 30
_LEAST_WEIGHT = 0.02
"""No database is tuned out altogether: the writer chose it for its words."""


def first_words(lines: Iterable[str], limit: int) -> list[str]:
    """The non-empty lines, cut after `limit` words; 0 takes them all."""
    taken: list[str] = []
    left = limit or math.inf
    for line in filter(None, map(str.strip, lines)):
        for word in WORD.finditer(line):
            left -= 1
            if not left:
                return [*taken, line[: word.end()]]
        taken.append(line)
    return taken


def evaluate_files(
    predictor: Predictor,
    files: Sequence[str | Path],
    reading: ReadOptions | None = None,
    skipped: Callable[[str, str], None] = lambda name, reason: None,
    *,
    words: int = DEFAULT_WORDS,
    chips: int = 5,
    tune: bool = False,
) -> dict[str, Any]:
    """Scores the first words of each source together. `tune` first fits the predictor's weights."""
    from nwp_builder.sources.reader import read_source

    lines = []
    for file in files:
        blocks = read_source(str(file), reading or ReadOptions(), skipped, lambda size: None)
        lines += first_words((line for block in blocks for line in block.split("\n")), words)
    mixture = predictor.mixture
    if tune:
        mixture.weigh(best_weights(mixture, lines))
    return evaluate(predictor, lines, chips) | {"weights": [round(w, 3) for w in mixture.weights]}


def evaluate(predictor: Predictor, lines: Sequence[str], chips: int = 5) -> dict[str, Any]:
    """Shares are percentages. docs/programmers/commands.md defines each figure."""
    predictor.warm_up()
    # Top3 needs three chips at the start of a word, even when fewer are scored.
    composers = {
        count: Composer(predictor, Preferences(count, phrases=False, learning=False))
        for count in (chips, 3)
    }

    def suggest(text: str, count: int) -> list[str]:
        composers[count].move_to(text, typed=True)
        return [choice.suggestion.word for choice in composers[count].offer()]

    return type_through(suggest, lines, chips, predictor.language) | _fit(predictor.mixture, lines)


def type_through(
    suggest: Callable[[str, int], list[str]], lines: Iterable[str], chips: int, language: Language
) -> dict[str, Any]:
    """Types each line into an empty editor, taking each word as soon as it is among the chips."""
    hits, seconds = Counter[str](), list[float]()
    for line in lines:
        hits["keys"] += len(line) + 1
        for word in WORD.finditer(line):
            hits["words"] += 1
            target = language.fold(word[0])
            for caret in range(*word.span()):
                text = line[max(0, caret - RECENT_CHARACTERS) : caret]
                began = time.perf_counter()
                offers = suggest(text, max(chips, 3) if caret == word.start() else chips)
                seconds.append(time.perf_counter() - began)
                offered = [language.fold(offer) for offer in offers]
                if caret == word.start():
                    hits["top1"] += target in offered[:1]
                    hits["top3"] += target in offered[:3]
                if target in offered[:chips]:
                    # Taking a chip costs one press and supplies the space.
                    hits["saved"] += word.end() - caret - 1 + line.startswith(" ", word.end())
                    break
    if not seconds:
        raise NwpError("There are no words in the text to score.")
    seconds.sort()
    return {
        "words": hits["words"],
        "top1": _percent(hits["top1"], hits["words"]),
        "top3": _percent(hits["top3"], hits["words"]),
        "saved": _percent(hits["saved"], hits["keys"]),
        "p50_ms": round(1000 * seconds[len(seconds) // 2], 3),
        "p99_ms": round(1000 * seconds[len(seconds) * 99 // 100], 3),
    }


def best_weights(mixture: Mixture, lines: Sequence[str]) -> list[float]:
    """The weights that make the lines likeliest, by expectation-maximisation."""
    table = [
        [model.look_up(context, [word]).get(word, (0.0, 0))[0] for model in mixture.models]
        for context, word in words_in_context(lines, mixture.language)
    ]
    table = [row for row in table if any(row)]
    weights = mixture.weights
    for _ in range(_EM_ROUNDS):
        # The present weights count as a few words of evidence, which steadies a very short text.
        credit = [10 * weight for weight in mixture.weights]
        totals = [math.sumprod(weights, row) for row in table]
        for model, column in enumerate(zip(*table, strict=True)):
            credit[model] += weights[model] * sum(map(truediv, column, totals, strict=True))
        weights = [max(part / sum(credit), _LEAST_WEIGHT) for part in credit]
    return [round(weight / sum(weights), 3) for weight in weights]


def _fit(mixture: Mixture, lines: Sequence[str]) -> dict[str, Any]:
    mixture.give_own_share(None)
    orders, logarithms, words = Counter[int](), 0.0, 0
    for context, word in words_in_context(lines, mixture.language):
        words += 1
        if found := mixture.look_up(context, [word]):
            chance, matched = found[word]
            logarithms += math.log(max(chance, 1e-300))
            orders[matched + 1] += 1
    known = orders.total()
    is_true = known and all(model.meta.normalized for model in mixture.models)
    highest = max(model.meta.order for model in mixture.models)
    return {
        "perplexity": round(math.exp(-logarithms / known), 1) if is_true else None,
        "unknown": _percent(words - known, words),
        "orders": [_percent(orders[order], known) for order in range(1, highest + 1)],
    }


def _percent(part: int, whole: int) -> float:
    return round(100 * part / max(whole, 1), 2)
