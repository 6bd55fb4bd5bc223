"""The one ranking: databases, the writer's own words, the neural model and spelling together."""

from collections.abc import Collection
from functools import cached_property
from typing import NamedTuple

from nwp_builder.blocklist import BlockList
from nwp_builder.tokens import LONGEST_WORD, fold
from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.casing import english_spelling
from nwp_desktop.engine.learning.layers import Layers
from nwp_desktop.engine.learning.writer import Writer
from nwp_desktop.engine.mixture import Mixture
from nwp_desktop.engine.model import Context, Found
from nwp_desktop.engine.neural.blend import blend
from nwp_desktop.engine.neural.question import Opinion
from nwp_desktop.engine.spelling.accents import bare
from nwp_desktop.engine.spelling.corrector import Corrector
from nwp_resources import BLOCK_LIST

SHORTEST_SLIP = 2
_ACCENT_SLIP = 0.5
_OWN_CAPITAL = 0.5
_OFTEN_NAME = 0.25
FAINTEST_CORRECTION = 0.0005
"""A correction this much less likely than the best reading of the letters is only noise."""


class Candidate(NamedTuple):
    score: float
    """The probability of the word after the context, times that of typing these letters for it."""
    word: str
    matched: int
    is_slip: bool


class Ranker:
    def __init__(self, mixture: Mixture, writer: Writer, spelling: bool) -> None:
        self._mixture = mixture
        self._writer = writer
        self._spelling = spelling
        self.corrector = Corrector(mixture)

    def warm_up(self) -> None:
        self.corrector.warm_up(self._spelling)
        self.is_offensive("")

    def rank(
        self, caret: Caret, count: int, opinion: Opinion | None = None
    ) -> tuple[list[Candidate], bool]:
        """The best words first, of which some may have no `spelling`; and whether that is all."""
        prefix, layers = caret.prefix, self._layers(caret)
        is_name = caret.looks_like_name
        found = self._completions(caret.context, prefix, count, layers, is_name)
        is_all = len(found) < count
        slips = self._slips(prefix) if self._spelling else {}
        accented = self._accented(prefix, slips, is_all)
        neural = self._folded(opinion) if opinion else {}
        if others := [word for word in slips | accented | neural if word not in found]:
            found = found | self._look_up(caret.context, others, layers)
        if neural:
            chances = dict.fromkeys(neural, 0.0) | {word: row[0] for word, row in found.items()}
            blended = blend(chances, neural).items()
            found = {word: (chance, found.get(word, (0, 0))[1]) for word, chance in blended}
        if is_name:
            found = {word: (row[0] * self._capital(word), row[1]) for word, row in found.items()}

        ranked = [
            Candidate(chance, word, matched, False)
            for word, (chance, matched) in found.items()
            if word.startswith(prefix)
        ]
        if slips or accented:
            if view := self._writer.view:
                slips = {word: likelihood * view.slipping for word, likelihood in slips.items()}
            ranked += _inexact(found, ranked, slips, accented)
        # The sort is stable, which keeps the models' own order among equals.
        ranked.sort(key=lambda candidate: -candidate.score)
        if slips:
            self._keep_first_chip(caret, ranked, layers)
        return ranked, is_all

    def corrections(self, caret: Caret) -> list[Candidate]:
        """For a finished word, where a longer word that begins with it is one more slip."""
        if not caret.prefix:
            return []
        self._writer.move_to(caret)
        layers = self._layers(caret)
        longer = self._completions(caret.context, caret.prefix, 10, layers)
        slips = self._slips(caret.prefix) | self.corrector.weigh(caret.prefix, longer)
        slips.pop(caret.prefix, None)
        ranked = _inexact(self._look_up(caret.context, slips, layers), [], slips, ())
        return sorted(ranked, key=lambda candidate: -candidate.score)

    def _look_up(self, context: Context, words: Collection[str], layers: Layers | None) -> Found:
        found = self._mixture.look_up(context, words)
        return layers.mix(words, found) if layers else found

    def spelling(self, word: str, opinion: Opinion | None = None) -> str | None:
        """The word in its usual letter case; None if it must not be offered."""
        view = self._writer.view
        if view and word in view.blocked:
            return None
        if view and view.own_words.get(word):
            return view.spelling(word)
        entry = self._mixture.entry(word)
        spelling = entry.spelling if entry else None
        if spelling is None and not self.is_offensive(word):
            language = self._mixture.language
            from_opinion = (cased for cased in opinion or () if fold(cased, language) == word)
            spelling = self._writer.spelling(word) or next(from_opinion, None)
        return english_spelling(spelling) if spelling and self._mixture.is_english else spelling

    def is_often_name(self, word: str) -> bool:
        """As "nations" is, which therefore takes a capital after "United"."""
        entry = self._mixture.entry(word)
        return entry is not None and entry.capital > _OFTEN_NAME

    def is_offensive(self, word: str) -> bool:
        return self._mixture.is_english and word in self._block_list

    @cached_property
    def _block_list(self) -> BlockList:
        return BlockList(BLOCK_LIST)

    def _capital(self, word: str) -> float:
        """How likely the word is to be typed with a capital inside a sentence."""
        entry = self._mixture.entry(word)
        is_own_name = self._writer.is_active and self._writer.capitalizes(word)
        return max(entry.capital, _OWN_CAPITAL * is_own_name) if entry else 1.0

    def _layers(self, caret: Caret) -> Layers | None:
        return self._writer.layers(caret.context) if self._writer.is_active else None

    def _completions(
        self,
        context: Context,
        prefix: str,
        count: int,
        layers: Layers | None,
        is_name: bool = False,
    ) -> Found:
        best = self._mixture.best_with_capital if is_name else self._mixture.best
        if not layers:
            return best(context, prefix, count)
        general = best(context, prefix, 3 * count)
        words = dict.fromkeys([*general, *layers.best(prefix, count)])
        general |= self._mixture.look_up(context, [word for word in words if word not in general])
        return layers.mix(words, general)

    def _keep_first_chip(
        self, caret: Caret, ranked: list[Candidate], layers: Layers | None
    ) -> None:
        """A writer who types on into the first chip's word must not see a correction oust it."""
        longer = [row for row in ranked if row.word != caret.prefix]
        if not longer or not longer[0].is_slip:
            return
        if first := next((row for row in longer if not row.is_slip), None):
            earlier = self._completions(caret.context, caret.prefix[:-1], 3, layers)
            rivals = earlier.keys() - {caret.prefix[:-1]}
            if first.word == max(sorted(rivals), key=earlier.__getitem__, default=None):
                ranked.remove(first)
                ranked.insert(0, first._replace(score=ranked[0].score))

    def _slips(self, typed: str) -> dict[str, float]:
        if not SHORTEST_SLIP <= len(typed) <= LONGEST_WORD or typed[0].isdigit():
            return {}
        view = self._writer.view
        return self.corrector.near(typed, list(view.own_words) if view else ())

    def _accented(self, prefix: str, slips: Collection[str], has_room: bool) -> dict[str, None]:
        """Words that match but for accents."""
        if not prefix:
            return {}
        plain = bare(prefix)
        words = [word for word in slips if bare(word).startswith(plain)]
        if has_room:
            words += self.corrector.accented(prefix)
            if plain != prefix:
                words += self._mixture.best((), plain, 10)
        return dict.fromkeys(word for word in words if not word.startswith(prefix))

    def _folded(self, opinion: Opinion) -> dict[str, float]:
        folded: dict[str, float] = {}
        for spelling, chance in opinion.items():
            word = fold(spelling, self._mixture.language)
            folded[word] = folded.get(word, 0) + chance
        return folded


def _inexact(
    found: Found, exact: list[Candidate], slips: dict[str, float], accented: Collection[str]
) -> list[Candidate]:
    scores = [candidate.score for candidate in exact]
    blind = {word: found[word] for word in accented if word in found}
    highest = max((chance for chance, _ in blind.values()), default=0)
    # Scaled together, so that they keep their order and all stay below the exact matches.
    scale = _ACCENT_SLIP * min(1, min(scores) / highest) if scores and highest else _ACCENT_SLIP
    inexact = [Candidate(row[0] * scale, word, row[1], False) for word, row in blind.items()]
    inexact += [
        Candidate(found[word][0] * likelihood, word, found[word][1], True)
        for word, likelihood in slips.items()
        if word in found and word not in blind
    ]
    faintest = FAINTEST_CORRECTION * max(scores + [row.score for row in inexact], default=0)
    return [row for row in inexact if not row.is_slip or row.score >= faintest]
