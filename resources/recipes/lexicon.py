"""Decides which words a shipped model holds, how each is written and how common it is.

Three witnesses are heard: wordfreq, for what people write today; Hunspell, for what is spelled
right; and the modern part of the training text, for names and new words.
"""

import subprocess
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import product

import wordfreq
from rapidfuzz import process
from rapidfuzz.distance import OSA

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, OPENERS, WORD
from nwp_desktop.engine.ngrams.model import Model
from nwp_desktop.engine.spelling.accents import bare
from nwp_resources import ENGLISH_MODEL

RAREST_NAME = 1.5e-7
RAREST_NEW_WORD = 5e-7
"""The frequencies below which a word that Hunspell lacks is more often noise than not."""
SLIP_RATIO = 10
"""An unlisted word one edit from a listed word this many times as common is taken for a slip."""
NAME_SLIP_RATIO = 200
BORROWED_SHARE = 0.2
"""An English word has been borrowed when it is at least this common, relative to English."""
TEXT_SHARE = 0.1
"""How much the training text counts in a word's frequency, beside wordfreq."""


class Sightings:
    """How often the modern training text has each word, and in which letter case."""

    def __init__(self, lines: Iterable[str], language: Language) -> None:
        self.counts: Counter[str] = Counter()
        self.inside: defaultdict[str, Counter[str]] = defaultdict(Counter)
        forms: Counter[tuple[str, bool]] = Counter()
        for line in lines:
            tokens = language.tokenize(line)
            is_inside = [token not in (BOUNDARY, "—", ":", *OPENERS) for token in tokens]
            forms.update(zip(tokens, [False, *is_inside], strict=False))
        for (form, inside), count in forms.items():
            if WORD.fullmatch(form) or language.is_elided(form):
                self.counts[language.fold(form)] += count
                if inside:
                    self.inside[language.fold(form)][form] += count

    def usual(self, word: str) -> str | None:
        forms = self.inside.get(word)
        return forms.most_common(1)[0][0] if forms else None


def make_lexicon(
    language: Language, dictionaries: Sequence[str], sightings: Sightings, never: Collection[str]
) -> list[tuple[str, float]]:
    """Each word as it is written, with its frequency, commonest first."""
    modern = _modern_frequencies(language)
    listed = _listed({*modern, *sightings.counts}, dictionaries)
    modern = _with_sharp_s(modern, listed, sightings)
    total = sightings.counts.total()
    frequency = {
        # A single sighting overstates a word's frequency.
        word: modern.get(word, 0) + TEXT_SHARE * max(sightings.counts[word] - 0.8, 0) / total
        for word in sorted({*modern, *sightings.counts})
    }
    listed = {word: form for word, form in listed.items() if frequency.get(word)}
    listed |= {word: word for word in language.token_rules.elisions if frequency.get(word)}
    unlisted = _unlisted(frequency.keys() - listed.keys(), modern, sightings, language)
    forms = listed | _without_slips(unlisted, listed, frequency)
    ranked = sorted(forms.keys() - never, key=lambda word: (-frequency[word], word))
    return [(forms[word], frequency[word]) for word in ranked]


def _modern_frequencies(language: Language) -> dict[str, float]:
    frequencies = wordfreq.get_frequency_dict(language.code)
    found = {word: share for word, share in frequencies.items() if word.isalpha()}
    # wordfreq splits off short elisions without their apostrophe, and leaves long ones joined.
    for word, share in frequencies.items():
        elided, rest = language.split_elision(word)
        if elided and rest.isalpha():
            found[elided] = found.get(elided, 0) + share
            found[rest] = found.get(rest, 0) + share
    for elided in language.token_rules.elisions:
        if len(elided) <= 3 and elided != "un'":
            found[elided] = found.get(elided, 0) + found.pop(elided[:-1], 0)
    return found


def _listed(words: Collection[str], dictionaries: Sequence[str]) -> dict[str, str]:
    """The words that Hunspell accepts, each in the lowest letter case in which it does."""
    waiting = {form for word in words for form in _sharp_s_forms(word) if form.isalpha()}
    listed: dict[str, str] = {}
    for case in (str.lower, str.capitalize, str.upper):
        forms = {case(word): word for word in waiting if case(word).lower() == word}
        accepted = subprocess.run(
            ["hunspell", "-i", "utf-8", "-d", ",".join(dictionaries), "-G"],
            input="\n".join(forms),
            capture_output=True,
            check=True,
            encoding="utf-8",
            env={"LC_ALL": "C.UTF-8", "PATH": "/usr/bin"},
        ).stdout.split()
        listed |= {forms[form]: form for form in accepted if form in forms}
        waiting -= listed.keys()
    return listed


def _sharp_s_forms(word: str) -> list[str]:
    """wordfreq writes ß as ss."""
    first, *others = word.split("ss", 3)
    return [
        first + "".join(link + part for link, part in zip(links, others, strict=True))
        for links in product(("ss", "ß"), repeat=len(others))
    ]


def _with_sharp_s(
    modern: Mapping[str, float], listed: Collection[str], sightings: Sightings
) -> dict[str, float]:
    """Shares each frequency among the spellings with ss and ß that are right."""
    shared = {}
    for word, frequency in modern.items():
        forms = [form for form in _sharp_s_forms(word) if form in listed] or [word]
        weights = [sightings.counts[form] + 0.5 for form in forms]
        for form, weight in zip(forms, weights, strict=True):
            shared[form] = frequency * weight / sum(weights)
    return shared


def _unlisted(
    words: Iterable[str], modern: Mapping[str, float], sightings: Sightings, language: Language
) -> dict[str, str]:
    """The names, new words and shorthand among words that Hunspell lacks."""
    english, in_english = Model(ENGLISH_MODEL), wordfreq.get_frequency_dict("en")
    found = {}
    for word in words:
        frequency, seen, usual = modern.get(word, 0), sightings.counts[word], sightings.usual(word)
        entry = english.entry(word) if frequency >= RAREST_NAME else None
        is_borrowed = frequency >= BORROWED_SHARE * in_english.get(word, 0)
        if usual and not usual.islower() and (frequency >= RAREST_NAME or seen >= 4):
            found[word] = usual
        elif entry and not entry.spelling.islower():
            found[word] = entry.spelling
        elif usual and not word.isalpha() and seen >= 4:
            found[word] = usual
        elif frequency >= RAREST_NEW_WORD and (seen >= 2 or (entry and is_borrowed)):
            found[word] = usual or (word.capitalize() if language.noun_articles else word)
    english.close()
    return found


def _without_slips(
    unlisted: Mapping[str, str], listed: Collection[str], frequency: Mapping[str, float]
) -> dict[str, str]:
    """Drops the words that look like misspellings of a listed word."""
    by_bare_form: dict[str, float] = {}
    for word in listed:
        by_bare_form[bare(word)] = max(by_bare_form.get(bare(word), 0), frequency[word])
    common = [word for word in listed if frequency[word] >= SLIP_RATIO * RAREST_NEW_WORD]
    kept = {}
    for word, form in unlisted.items():
        ratio = SLIP_RATIO if form.islower() else NAME_SLIP_RATIO
        has_wrong_accents = by_bare_form.get(bare(word).replace("'", ""), 0) > frequency[word] / 3
        # Nearly every short name is one edit from a common word.
        is_tested = form.islower() or len(word) > 5
        near = process.extract_iter(word, common, scorer=OSA.distance, score_cutoff=1)
        is_slip = is_tested and any(frequency[near] > ratio * frequency[word] for near, *_ in near)
        if not (has_wrong_accents or is_slip):
            kept[word] = form
    return kept
