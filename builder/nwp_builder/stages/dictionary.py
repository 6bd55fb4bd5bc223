"""Keeps a text's misspellings out of the vocabulary, given lists of correctly spelled words."""

import numpy as np

from nwp_builder.core.decoding import read_small_text
from nwp_builder.core.language import Language
from nwp_builder.options import BuildOptions
from nwp_builder.stages.arrays import Floats

LISTED_BONUS = 4
"""When the vocabulary is capped, a listed word beats an unlisted one this many times as common."""
TIMES_COMMONER = 10


def vetted(
    words: list[str], forms: list[str], frequency: Floats, language: Language, options: BuildOptions
) -> Floats:
    """Each word's claim to a place: 0 for an unlisted word that is a slip of a much commoner,
    listed one. Names and slang are unlisted too, but seldom lie so close to such a word."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    listed = {
        language.fold(word)
        for path in options.dictionaries
        for word in read_small_text(path).split()
    }
    is_listed = np.array([word in listed or word.removesuffix("'s") in listed for word in words])
    claims = np.where(is_listed, LISTED_BONUS * frequency, frequency)
    contenders = np.argsort(-claims, kind="stable")[: 2 * options.max_words or None]
    suspects = contenders[~is_listed[contenders]]
    common = np.flatnonzero(
        is_listed & (frequency >= TIMES_COMMONER * frequency[suspects].min(initial=np.inf))
    )
    common_words = [words[place] for place in common]
    for batch in np.array_split(suspects, len(suspects) // 1000 + 1):
        queries = [words[place] for place in batch]
        edits = process.cdist(
            queries, common_words, scorer=OSA.distance, score_cutoff=2, dtype=np.uint8, workers=-1
        )
        rows, columns = np.nonzero(edits <= 2)
        is_rarer = TIMES_COMMONER * frequency[batch[rows]] <= frequency[common[columns]]
        for row, column in zip(rows[is_rarer], columns[is_rarer], strict=True):
            if _is_slip(forms[batch[row]], forms[common[column]], edits[row, column]):
                claims[batch[row]] = 0
    return claims


def _is_slip(form: str, meant: str, edits: int) -> bool:
    if form.lower() == meant.lower().replace("'", ""):
        return True
    if len(form) <= 3:
        is_swap = len(form) == 3 and sorted(form) == sorted(meant)
        return form.islower() and (is_swap or form in (meant[1:], meant[:-1]))
    if form.isupper() and len(form) > 5:
        form = form.lower()
    if not form.islower() and (meant.islower() or len(form) < 7 or edits > 1):
        return False
    return edits == 1 or len(form) >= 7
