"""Offers words that are written as one but predicted as two, such as "l'écriture".

The models hold "l'" as a word of its own, which is context for the next. The writer is offered the
two together, with the product of their probabilities.
"""

import re
from collections.abc import Callable, Iterator

from nwp_builder.core.language import Language
from nwp_desktop.engine.caret import Caret, describe, read_caret
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ranking.order import FAINTEST_CORRECTION
from nwp_desktop.engine.spelling.accents import bare
from nwp_desktop.engine.suggestion import Kind, Suggestion

Offers = Callable[[Caret, int], list[Suggestion]]
"""Gives at most so many single words for a caret, best first."""

_UNSEEN_ELISION = 0.003
"""The probability of an elided word that no database holds by itself."""
_MISSING_APOSTROPHE = 0.02
"""The likelihood of typing "cest" for "c'est"."""
_MOST_ELISIONS = 4
_SPARE = 4
"""So many more words are asked for, since some cannot stand alone or follow an elision."""
_INNER_MARK = re.compile(".*[&/·]")


class Joiner:
    """Turns a source of single words into one that also offers elisions with what follows them."""

    def __init__(self, mixture: Mixture, language: Language) -> None:
        self._mixture = mixture
        self._language = language
        self._elisions = sorted(language.token_rules.elisions)

    def suggest(self, offers: Offers, caret: Caret, count: int, capitals: bool) -> list[Suggestion]:
        """`capitals` allows a capital that the writer has not typed."""
        if inner := _INNER_MARK.match(caret.typed):
            return self._after_mark(offers, caret, count, inner.end())
        if not self._elisions:
            return offers(caret, count)
        found = self._with_typed_elision(offers, caret, count)
        begun = [elided for elided in self._elisions if elided[:-1].startswith(caret.prefix)]
        capital = capitals and caret.starts_sentence
        for chance, elided in self._likeliest(caret, begun)[:_MOST_ELISIONS]:
            if len(found) >= count and chance <= found[count - 1].probability:
                break
            head = self._written(elided, caret, capital)
            found = _best_first([*found, *self._joined(offers, caret, head, "", chance, count)])
        return found[:count]

    def corrections(self, offers: Offers, caret: Caret, count: int) -> list[Suggestion]:
        """The same for a finished word, where `offers` gives what may have been meant."""
        if not self._elisions:
            return offers(caret, count)
        return self._with_typed_elision(offers, caret, count, is_finished=True)[:count]

    def _after_mark(self, offers: Offers, caret: Caret, count: int, end: int) -> list[Suggestion]:
        """After "c/" comes "c/o" if that is known, and otherwise any word."""
        whole = [offer for offer in offers(caret, count) if offer.kind != Kind.CORRECTION]
        return whole or offers(self._moved(caret, caret.typed[:end], caret.typed[end:]), count)

    def _with_typed_elision(
        self, offers: Offers, caret: Caret, count: int, is_finished: bool = False
    ) -> list[Suggestion]:
        """Single words, and those after an elision that is typed with or without its apostrophe."""
        found = offers(caret, count + _SPARE)
        found = [offer for offer in found if not self._language.is_elided(offer.word)]
        head, rest = self._language.split_elision(caret.typed)
        if head:
            [(chance, elided)] = self._likeliest(caret, [self._language.fold(head)])
            if elided in self._mixture:
                found = [offer for offer in found if offer.kind != Kind.CORRECTION]
            if rest or not is_finished:
                found += self._joined(offers, caret, head, rest, chance, count)
        else:
            found += self._without_apostrophe(offers, caret, count, is_finished)
        return _best_first(found)

    def _without_apostrophe(
        self, offers: Offers, caret: Caret, count: int, is_finished: bool
    ) -> Iterator[Suggestion]:
        begun = [elided for elided in self._elisions if caret.prefix.startswith(elided[:-1])]
        for chance, elided in self._likeliest(caret, begun):
            rest = caret.typed[len(elided) - 1 :]
            if len(rest) < 2 or not self._can_follow(rest):
                continue
            head = self._written(elided, caret, False)
            chance *= _MISSING_APOSTROPHE
            moved = self._moved(caret, head, rest)
            # Only the first letter counts as typed, or the word that is exactly `rest` is left out.
            words = offers(moved._replace(typed=rest[0]), count)
            if is_finished and (exact := self._mixture.look_up(moved.context, [moved.prefix])):
                words = [Suggestion(rest, exact[moved.prefix][0], Kind.CORRECTION, "", rest)]
            for offer in words:
                if bare(self._language.fold(offer.word)).startswith(bare(moved.prefix)):
                    yield self._join(caret, head, chance, offer)._replace(kind=Kind.CORRECTION)

    def _joined(
        self, offers: Offers, caret: Caret, head: str, rest: str, chance: float, count: int
    ) -> list[Suggestion]:
        words = offers(self._moved(caret, head, rest), count + _SPARE)
        return [
            self._join(caret, head, chance, offer)
            for offer in words
            if offer.kind != Kind.ABBREVIATION and self._can_follow(offer.word)
        ]

    def _join(self, caret: Caret, head: str, chance: float, offer: Suggestion) -> Suggestion:
        is_shouted = (
            caret.typed.isupper() and sum(map(str.isupper, caret.typed.replace(head, ""))) > 1
        )
        word = self._language.upper(head + offer.word) if is_shouted else head + offer.word
        kind = Kind.COMPLETION if caret.typed and offer.kind == Kind.NEXT else offer.kind
        matched = min(max(len(offer.context.split()) - 1, 0), len(caret.context))
        context = describe(caret.context, matched)
        return Suggestion(word, chance * offer.probability, kind, context, caret.typed)

    def _likeliest(self, caret: Caret, elisions: list[str]) -> list[tuple[float, str]]:
        """Each elided word with its probability at the caret, best first."""
        found = self._mixture.look_up(caret.context, elisions) if elisions else {}
        chances = {elided: found[elided][0] for elided in found}
        if caret.looks_like_name:
            entries = ((elided, self._mixture.entry(elided)) for elided in found)
            chances = {elided: chances[elided] * e.capital for elided, e in entries if e}
        if "'" in caret.prefix or len(caret.prefix) > 2:
            chances = dict.fromkeys(elisions, _UNSEEN_ELISION) | chances
        return sorted(((chance, elided) for elided, chance in chances.items()), reverse=True)

    def _written(self, elided: str, caret: Caret, capital: bool) -> str:
        """The elided word in the writer's letter case, and with the writer's apostrophe."""
        if caret.before.rfind("’") > caret.before.rfind("'"):
            elided = elided.replace("'", "’")
        has_capital = caret.typed[0].isupper() if caret.typed else capital
        return self._language.capitalize(elided) if has_capital else elided

    def _moved(self, caret: Caret, head: str, rest: str) -> Caret:
        """The caret as it stands once `head` counts as a word before it."""
        moved = read_caret(f"{caret.before}{head} ", self._language)
        return moved._replace(
            before=caret.before + head, typed=rest, prefix=self._language.fold(rest)
        )

    def _can_follow(self, word: str) -> bool:
        first = bare(self._language.fold(word[:1]))[:1]
        return first in self._language.elides_before and not self._language.is_elided(word)


def _best_first(offers: list[Suggestion]) -> list[Suggestion]:
    """Each word once, and without the corrections that are far less likely than the best word."""
    ranked: dict[str, Suggestion] = {}
    for offer in sorted(offers, key=lambda offer: -offer.probability):
        ranked.setdefault(offer.word, offer)
    faintest = FAINTEST_CORRECTION * max((offer.probability for offer in offers), default=0)
    return [
        offer
        for offer in ranked.values()
        if offer.kind != Kind.CORRECTION or offer.probability >= faintest
    ]
