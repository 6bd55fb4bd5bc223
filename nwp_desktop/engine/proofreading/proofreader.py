"""Decides which words are mistakes, and how to offer their corrections."""

import threading
from collections.abc import Iterator
from math import exp, inf, log
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from nwp_desktop.engine.agreement import Agreement
from nwp_desktop.engine.caret import RECENT_CHARACTERS, read_caret
from nwp_desktop.engine.known_words import KnownWords
from nwp_desktop.engine.learning.personal_model import PersonalModel
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.proofreading import weights
from nwp_desktop.engine.proofreading.evidence import Doubt, EvidenceGatherer
from nwp_desktop.engine.proofreading.features import features_of, slip_rate
from nwp_desktop.engine.proofreading.judges import NgramJudge
from nwp_desktop.engine.proofreading.mistake import Mistake
from nwp_desktop.engine.proofreading.readings import Change, Reading, ReadingFinder
from nwp_desktop.engine.proofreading.stretches import PlacedWord, Stretch, read_stretches
from nwp_desktop.engine.ranking.casing import Capitals
from nwp_desktop.engine.ranking.decency import Decency
from nwp_desktop.engine.spelling.accents import adds_accents, bare
from nwp_desktop.engine.spelling.corrector import Corrector
from nwp_desktop.engine.spelling.slips import Features
from nwp_desktop.engine.turns import in_turns
from nwp_desktop.engine.variants import RegionalSpelling

if TYPE_CHECKING:
    from nwp_desktop.engine.proofreading.network_judge import NetworkJudge

MOST_OFFERS = 5
_MARKED_ODDS = -1.3
"""A word that may be right is marked when the log-odds of its being a mistake reach this."""
_NAME_OR_NOT = 0.5
"""An unknown word takes this much less where it opens a sentence, and this much more inside one,
where its capital is a sign of a name."""
_BESIDE_MISTAKE = 1.0
"""Next to a likelier mistake it takes this much more, since that may be all that is wrong."""
_PLAINLY_MEANT = 1.0
"""A guarded word is offered only when its log-odds lead every other reading's by this much."""
_RARE_NAME = 2e-6
"""A name with a lower frequency does not vouch for the same letters without a capital."""
_ACCENT_LEFT_OFF = 1.5
"""The weights are fitted on English. Where accents are common, leaving one off is a far likelier
slip, by these log-odds, and by more again in a stretch that has no accent at all."""
_NO_ACCENTS_NEARBY = 1.5


class Verdict(NamedTuple):
    """A word's readings, best first, and the log-odds that it is a mistake."""

    doubt: Doubt
    odds: float
    readings: list[Reading]
    lead: float
    """The log-odds of the best reading against the next."""


class Proofreader:
    """Checks text. It changes nothing that typing uses, so it can run on another thread."""

    def __init__(
        self,
        mixture: Mixture,
        corrector: Corrector,
        personal: PersonalModel,
        known: KnownWords,
        agreement: Agreement,
        regional: RegionalSpelling,
        decency: Decency,
        network: Path | None,
    ) -> None:
        self._mixture = mixture
        self._language = mixture.language
        self._personal = personal
        self._known = known
        self._regional = regional
        self._decency = decency
        self._capitals = Capitals(mixture, personal)
        self._finder = ReadingFinder(mixture, corrector)
        self._ngrams = NgramJudge(mixture, agreement)
        self._weights = weights.WITH_NETWORK if network else weights.NGRAMS_ONLY
        self._gatherer = EvidenceGatherer(self._ngrams, self._open(network) if network else None)
        self._lock = threading.Lock()

    def close(self) -> None:
        self._finder.close()
        self._ngrams.close()

    def check(self, text: str) -> list[Mistake]:
        mistakes: list[Mistake] = []
        for stretch in read_stretches(text, self._language):
            with self._lock:
                verdicts = [self._verdict(stretch, *each) for each in self.weigh(text, stretch)]
            for verdict in _marked(verdicts):
                mistake = self._mistake(text, stretch, verdict)
                is_clear = not mistakes or mistakes[-1].end <= mistake.start
                if is_clear and self._is_shown(mistake, verdict.doubt):
                    mistakes.append(mistake)
        return mistakes

    def weigh(self, text: str, stretch: Stretch) -> Iterator[tuple[Doubt, list[Features]]]:
        """Each word that may be a mistake, with the features of each of its rivals."""
        doubts = list(self._doubts(text, stretch))
        self._gatherer.gather(stretch.tokens, doubts)
        rate = slip_rate(doubts, len(stretch.words))
        for doubt in in_turns(doubts):
            if doubt.rivals or not doubt.may_stand:
                mixture = self._mixture
                yield doubt, [features_of(r, doubt, stretch, rate, mixture) for r in doubt.rivals]

    def _is_shown(self, mistake: Mistake, doubt: Doubt) -> bool:
        """A word that may be right needs a correction to offer. An added word is never doubted."""
        view = self._personal.view
        if doubt.may_stand and view and view.is_added(doubt.word):
            return False
        return bool(mistake.words) or not doubt.may_stand

    def _open(self, network: Path) -> NetworkJudge:
        from nwp_desktop.engine.network.weights import load_weights
        from nwp_desktop.engine.proofreading.network_judge import NetworkJudge

        return NetworkJudge(load_weights(network), self._ngrams.alone)

    def _doubts(self, text: str, stretch: Stretch) -> Iterator[Doubt]:
        view, tokens = self._personal.view, stretch.tokens
        own = list(view.own_words) if view else []
        for place, word in in_turns(stretch.words.items()):
            token = tokens[place]
            if place not in stretch.judged:
                continue
            is_known = self._is_known(tokens, place)
            if respelled := self._known.respelled(token):
                if word.typed[0].islower() or word.opens_sentence:
                    reading = Reading((respelled,), 1, Change.RESPELL, 0.0)
                    yield Doubt(place, token, False, False, [reading])
                continue
            is_title = tokens[place - 1] in self._language.token_rules.abbreviations
            if is_title and word.typed.istitle():
                continue
            may_stand = is_known or word.typed[0].isupper()
            is_known = is_known and not (word.typed.islower() and self._is_rare_name(token))
            readings: list[Reading] = []
            # No model can judge a word that it lacks, such as a compound or one of the writer's.
            if not is_known or token in self._mixture:
                readings += self._finder.of_word(token, is_known, own)
            # The other region's spelling is no mistake, unless the writer has asked for that.
            readings = [r for r in readings if r.tokens != (self._regional.respelled(token),)]
            following = stretch.words.get(place + 1)
            # A capital on the second word shows that the two are meant, as in "Bora Bora".
            is_plain = following and not following.typed.istitle()
            if following and is_plain and text[word.end : following.start] == " ":
                readings += self._finder.of_pair(token, tokens[place + 1])
            if readings or not may_stand:
                yield Doubt(place, token, is_known, may_stand, readings)

    def _is_known(self, tokens: list[str], place: int) -> bool:
        """An older database holds "l'eau" whole, and may lack "eau"."""
        before, token = tokens[place - 1 : place + 1]
        return (
            token in self._known
            or self._language.is_elided(token)
            or (self._language.is_elided(before) and before + token in self._mixture)
        )

    def _is_rare_name(self, word: str) -> bool:
        entry = self._mixture.entry(word)
        return entry is not None and entry.frequency < _RARE_NAME and entry.spelling.istitle()

    def _verdict(self, stretch: Stretch, doubt: Doubt, features: list[Features]) -> Verdict:
        scores = [
            sum(self._weights.get(name, 0) * value for name, value in each.items())
            for each in features
        ]
        if not self._language.rare_accents:
            is_bare = all(bare(token) == token for token in stretch.tokens)
            bonus = _ACCENT_LEFT_OFF + _NO_ACCENTS_NEARBY * is_bare
            for at, rival in enumerate(doubt.rivals):
                scores[at] += bonus * adds_accents(doubt.word, rival.reading.tokens[0])
        order = sorted(range(len(scores)), key=lambda at: -scores[at])
        readings = [doubt.rivals[at].reading for at in order] + doubt.others
        best, second, *_ = (*sorted(scores, reverse=True), -inf, -inf)
        odds = best + log(sum(exp(score - best) for score in scores)) if doubt.may_stand else inf
        if not doubt.is_known:
            odds += _NAME_OR_NOT if stretch.words[doubt.place].opens_sentence else -_NAME_OR_NOT
        return Verdict(doubt, odds, readings, best - second)

    def _mistake(self, text: str, stretch: Stretch, verdict: Verdict) -> Mistake:
        """The best reading sets how many words are marked, and the others are made to match."""
        doubt, word = verdict.doubt, stretch.words[verdict.doubt.place]
        readings = [reading for reading in verdict.readings if self._may_offer(reading, verdict)]
        if doubt.may_stand and readings[:1] != verdict.readings[:1]:
            readings = []
        covers = readings[0].covers if readings else 1
        end = stretch.words[doubt.place + covers - 1].end
        before = text[max(0, word.start - RECENT_CHARACTERS) : word.start]
        offers = dict.fromkeys(
            self._written(reading, before, word) + text[word.end : end] * (reading.covers < covers)
            for reading in readings[: MOST_OFFERS + 1]
            if reading.covers <= covers
        )
        typed = self._language.fold(text[word.start : end])
        words = [offer for offer in offers if self._language.fold(offer) != typed]
        if doubt.may_stand and words[:1] != list(offers)[:1]:
            words = []
        return Mistake(word.start, end, tuple(words[:MOST_OFFERS]), not doubt.is_known)

    def _may_offer(self, reading: Reading, verdict: Verdict) -> bool:
        view, decency, doubt = self._personal.view, self._decency, verdict.doubt
        for token in reading.tokens:
            if token == doubt.word:
                continue
            if decency.is_indecent(token) or (view and token in view.blocked):
                return False
            if decency.is_guarded(token) and not decency.is_guarded(doubt.word):
                is_first = reading is verdict.readings[0] and verdict.lead >= _PLAINLY_MEANT
                if doubt.is_known or not is_first:
                    return False
        return True

    def _written(self, reading: Reading, before: str, word: PlacedWord) -> str:
        """The reading in the writer's letter case, regional spelling and style of apostrophe."""
        view, written = self._personal.view, ""
        typed = word.typed
        for token in reading.tokens:
            entry = self._mixture.entry(token)
            added = (
                view.spelling(token) if view and (view.own_words.get(token) or not entry) else None
            )
            spelling = added or self._language.usual_case(entry.spelling if entry else token)
            if spelling.islower():
                spelling = self._regional.respelled(token) or spelling
            caret = read_caret(before + written, self._language)._replace(typed=typed)
            written += self._capitals.at(caret, False).write(token, spelling, 0)[0]
            written += "" if self._language.is_elided(token) else " "
            typed = typed if typed.isupper() and len(typed) > 1 else typed.lower()
        return written.removesuffix(" ")


def _marked(verdicts: list[Verdict]) -> list[Verdict]:
    """Those that are mistakes, in the order of the text. Of two that overlap, the likelier wins."""
    marked: dict[int, Verdict] = {}
    # An unknown word is always marked, so a join that takes it in must be settled first.
    for verdict in sorted(verdicts, key=lambda each: (-len(_places(each)), -each.odds)):
        places = _places(verdict)
        is_beside = places.start - 1 in marked or places.stop in marked
        if verdict.odds >= _MARKED_ODDS + _BESIDE_MISTAKE * is_beside and marked.keys().isdisjoint(
            places
        ):
            marked |= dict.fromkeys(places, verdict)
    return [verdict for place, verdict in sorted(marked.items()) if place == verdict.doubt.place]


def _places(verdict: Verdict) -> range:
    covers = verdict.readings[0].covers if verdict.readings else 1
    return range(verdict.doubt.place, verdict.doubt.place + covers)
