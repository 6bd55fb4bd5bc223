"""Decides which words a shipped model holds, how each is written and how common it is.

Three witnesses are heard: wordfreq, for what people write today; Hunspell, for what is spelled
right; and the modern part of the training text, for names and new words.
"""

import os
import subprocess
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import product

import wordfreq
from rapidfuzz import process
from rapidfuzz.distance import OSA

from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, LONGEST_WORD, OPENERS, WORD
from nwp_desktop.engine.ngrams.model import Model
from nwp_desktop.engine.spelling.accents import bare
from nwp_resources import ENGLISH_MODEL

RAREST_NAME = 1.5e-7
RAREST_NEW_WORD = 5e-7
"""The frequencies below which a word that Hunspell lacks is more often noise than not."""
LONG_WORD = 10
"""From this length, a word that is no slip of another is most likely a new compound."""
SLIP_RATIO = 10
"""An unlisted word one edit from a listed word this many times as common is taken for a slip."""
NAME_SLIP_RATIO = 200
UNOFFERED = 2e-8
"""A frequency that leaves a word out of the model, but on the list of known words."""
EVERYDAY = 5e-5
"""The frequency from which two words are likely to be run together by mistake."""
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
    language: Language,
    sightings: Sightings,
    dictionaries: Sequence[str],
    old_spellings: Mapping[str, str],
) -> list[tuple[str, float]]:
    """Each word as it is written, with its frequency, commonest first.

    `old_spellings` gives the letters that have taken the place of others, as "ç" has of "cç".
    """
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
    rivals = _commonest_by_bare_form(listed, frequency)
    unlisted = {
        word: form
        for word, form in unlisted.items()
        if not language.is_elided(word + "'")
        and rivals.get(bare(word).replace("'", ""), 0) < frequency[word] / 3
        and not any(
            old in word and word.replace(old, new) in listed for old, new in old_spellings.items()
        )
    }
    forms = listed | _without_slips(unlisted, rivals, frequency, language)
    for word, form in listed.items():
        # On the web, "mas" is mostly "más" without its accent, and "VC" is chat for "você".
        if rivals[bare(word)] > frequency[word] or (form.isupper() and len(form) < 4):
            in_text = sightings.counts[word] if form.islower() else sightings.inside[word][form]
            frequency[word] = min(frequency[word], (in_text + 0.3) / total)
    for word in forms.keys() - listed.keys():
        # With only wordfreq to vouch for it, a long word is accepted but too doubtful to offer.
        if len(word) >= LONG_WORD and forms[word].islower() and not sightings.counts[word]:
            frequency[word] = min(frequency[word], UNOFFERED)
    ranked = sorted(forms, key=lambda word: (-frequency[word], word))
    return [(forms[word], frequency[word]) for word in ranked]


def _modern_frequencies(language: Language) -> dict[str, float]:
    frequencies = wordfreq.get_frequency_dict(language.code)
    found = {word: share for word, share in frequencies.items() if _is_word(word)}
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


def _is_word(word: str) -> bool:
    return word.isalpha() and len(word) <= LONGEST_WORD


def _listed(words: Collection[str], dictionaries: Sequence[str]) -> dict[str, str]:
    """The words that Hunspell accepts, each in the lowest letter case in which it does."""
    waiting = {form for word in words for form in _sharp_s_forms(word) if form.isalpha()}
    listed: dict[str, str] = {}
    for case in (str.lower, str.capitalize, str.upper):
        if case is str.upper:
            # In capitals Hunspell lets SS stand for ß, and lets accents go.
            waiting = {word for word in waiting if len(word) <= 6 and "ss" not in word}
        forms = {case(word): word for word in waiting if case(word).lower() == word}
        accepted = subprocess.run(
            ["hunspell", "-i", "utf-8", "-d", ",".join(dictionaries), "-G"],
            input="\n".join(forms),
            capture_output=True,
            check=True,
            encoding="utf-8",
            env={**os.environ, "LC_ALL": "C.UTF-8"},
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
        is_new = frequency >= RAREST_NEW_WORD and (seen >= 2 or (entry and is_borrowed))
        is_compound = (
            frequency >= RAREST_NAME / 2 and len(word) >= LONG_WORD and word not in in_english
        )
        if usual and not usual.islower() and (frequency >= RAREST_NAME or seen >= 4):
            found[word] = usual
        elif entry and not entry.spelling.islower():
            found[word] = entry.spelling
        elif usual and not word.isalpha() and seen >= 4:
            found[word] = usual
        elif is_new or is_compound:
            found[word] = usual or (word.capitalize() if language.noun_articles else word)
    english.close()
    return found


def _commonest_by_bare_form(
    listed: Iterable[str], frequency: Mapping[str, float]
) -> dict[str, float]:
    highest: dict[str, float] = {}
    for word in listed:
        highest[bare(word)] = max(highest.get(bare(word), 0), frequency[word])
    return highest


def _without_slips(
    unlisted: Mapping[str, str],
    rivals: Mapping[str, float],
    frequency: Mapping[str, float],
    language: Language,
) -> dict[str, str]:
    """Drops the words that look like a misspelling of a listed word, or like two run together."""
    common = {word: share for word, share in rivals.items() if share >= 2 * RAREST_NAME}
    by_length = {
        n: [word for word in common if abs(len(word) - n) <= 1] for n in range(LONGEST_WORD + 1)
    }
    everyday = {word for word in common if common[word] >= EVERYDAY}
    kept = {}
    for word, form in unlisted.items():
        is_name = not form.islower() and not (language.noun_articles and len(word) > 7)
        ratio = NAME_SLIP_RATIO if is_name else 2 if len(word) >= LONG_WORD else SLIP_RATIO
        letters = bare(word)[:LONGEST_WORD]
        others = by_length[len(letters)]
        near = process.extract(letters, others, scorer=OSA.distance, score_cutoff=1, limit=None)
        # Nearly every short name is one edit from a common word.
        is_slip = not (is_name and len(word) <= 5) and any(
            common[other] > ratio * frequency[word] for other, *_ in near
        )
        # A short word is run into its neighbour by mistake; two long ones make a compound.
        cuts = () if is_name or len(word) < 7 else (2, 3, 4, -3, -2)
        if not (is_slip or any({letters[:cut], letters[cut:]} <= everyday for cut in cuts)):
            kept[word] = form
    return kept
