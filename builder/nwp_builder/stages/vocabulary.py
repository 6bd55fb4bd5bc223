"""Stage 2. In: spellings and how often each occurs. Out: the numbered words of the model."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import FIRST_WORD, MARKS, UNKNOWN_ID
from nwp_builder.options import BuildOptions
from nwp_builder.stages.arrays import Floats, Ints, Mask, mask
from nwp_builder.stages.dictionary import vetted
from nwp_builder.stages.utf8 import each_string

_CAPITAL_PRIOR = 0.2
_FEWEST_CAPITALS = 0.01
"""No word's chance of a capital is lower than this, since any word may stand in a title."""


@dataclass(frozen=True)
class Vocabulary:
    """The words of a model, and the id that each spelling in the text maps to."""

    folded: Any
    """An Arrow array of the marks and then the sorted words, so that a prefix is a range of ids."""
    spellings: Any
    """An Arrow array of each word's usual letter case; null where that is the folded word."""
    capitals: Floats
    """How often each word begins with a capital where no sentence starts."""
    id_of_spelling: Ints
    """Blocked and too rare words become the unknown mark."""
    language: Language
    coverage: dict[str, int]
    """How many words make up 50% and 90% of the text."""

    def __len__(self) -> int:
        return len(self.folded)

    def totals(self, by_spelling: Ints | Floats) -> Floats:
        return np.bincount(self.id_of_spelling, by_spelling, len(self)).astype(float)

    def found_in(self, lines: list[str]) -> Mask:
        """Which words the lines hold. Marks and elided words count as found in any text."""
        language = self.language
        tokens = [language.fold(token) for line in lines for token in language.tokenize(line)]
        wanted = pa.array([*tokens, *MARKS, *language.token_rules.elisions])
        return mask(pc.is_in(self.folded, wanted))


def choose_vocabulary(
    spellings: Any,
    frequency: Floats,
    mid_sentence: Ints | Floats,
    language: Language,
    options: BuildOptions,
) -> Vocabulary:
    """`spellings` is an Arrow array that begins with MARKS; the two tallies run beside it."""
    seen = FIRST_WORD + np.flatnonzero(frequency[FIRST_WORD:])
    forms, frequency, mid_sentence = spellings.take(seen), frequency[seen], mid_sentence[seen]
    if not len(seen):
        raise NwpError("There are no words in the text to build from.")
    keys = pa.array(map(language.fold, each_string(forms)), pa.string(), size=len(forms))

    # Within a word, the spelling that is commonest where no sentence starts comes first.
    table = pa.table({"key": keys, "mid": -mid_sentence, "all": -frequency, "form": forms})
    order = pc.sort_indices(table, [(name, "ascending") for name in table.column_names]).to_numpy()
    keys_in_order = keys.take(order)
    is_first = np.concatenate([[True], mask(pc.not_equal(keys_in_order[1:], keys_in_order[:-1]))])
    word_of_form, usual = np.cumsum(is_first) - 1, order[is_first]
    words, usual_forms = keys.take(usual), forms.take(usual)
    word_frequency = np.bincount(word_of_form, frequency[order])

    kept = _allowed(words, usual_forms, word_frequency, language, options)
    ids = np.full(len(words), UNKNOWN_ID, np.int32)
    ids[kept] = FIRST_WORD + np.arange(len(kept))
    id_of_spelling = np.full(len(spellings), UNKNOWN_ID, np.int32)
    id_of_spelling[:FIRST_WORD] = np.arange(FIRST_WORD)
    id_of_spelling[seen[order]] = ids[word_of_form]

    cased = _cased(words.take(kept), usual_forms.take(kept), mid_sentence[usual[kept]] > 0, options)
    is_capital = starts_with_capital(forms)
    inside = np.bincount(word_of_form, mid_sentence[order])
    with_capital = np.bincount(word_of_form, (mid_sentence * is_capital)[order])
    capitals = (with_capital + _CAPITAL_PRIOR) / (inside + 1)
    running = np.cumsum(np.sort(word_frequency)[::-1])
    return Vocabulary(
        pa.concat_arrays([pa.array(MARKS), words.take(kept)]),
        pa.concat_arrays([pa.nulls(FIRST_WORD, pa.string()), cased]),
        np.concatenate([np.ones(FIRST_WORD), np.maximum(capitals[kept], _FEWEST_CAPITALS)]),
        id_of_spelling,
        language,
        {str(n): int(np.searchsorted(running, running[-1] * n / 100)) + 1 for n in (50, 90)},
    )


def starts_with_capital(spellings: Any) -> Mask:
    return mask(pc.utf8_is_upper(pc.utf8_slice_codeunits(spellings, 0, 1)))


def _allowed(
    words: Any, forms: Any, frequency: Any, language: Language, options: BuildOptions
) -> Ints:
    if options.dictionaries:
        frequency = vetted(words.to_pylist(), forms.to_pylist(), frequency, language, options)
    ranked = np.argsort(-frequency, kind="stable")[: np.count_nonzero(frequency)]
    if path := options.block_list_for(language):
        block_list = BlockList(path, language)
        blocked = np.fromiter(map(block_list.__contains__, each_string(words)), bool, len(words))
        ranked = ranked[~blocked[ranked]]
    if not len(ranked):
        raise NwpError("Every word in the text is on the block list.")
    if options.max_ngrams:
        room = options.max_ngrams - FIRST_WORD
        if room < 2:
            raise NwpError(f"--max-ngrams must be at least {FIRST_WORD + 2}, or 0 for no limit.")
        # Single words count against the budget, and must leave some of it for their contexts.
        ranked = ranked[: room if options.order == 1 else room // 2]
    return np.sort(ranked[: options.max_words or None])


def _cased(words: Any, forms: Any, seen_mid_sentence: Any, options: BuildOptions) -> Any:
    if options.letters_only:
        return pa.nulls(len(words), pa.string())
    # A word seen only at the start of sentences owes its first capital to that.
    rest = pc.utf8_slice_codeunits(forms, 1)
    only_first_capital = pc.equal(rest, pc.utf8_lower(rest))
    is_capital = pc.not_equal(forms, pc.utf8_lower(forms))
    needless = pc.and_(pc.and_(only_first_capital, is_capital), pa.array(~seen_mid_sentence))
    forms = pc.if_else(
        needless, pc.binary_join_element_wise(pc.utf8_slice_codeunits(words, 0, 1), rest, ""), forms
    )
    return pc.if_else(pc.equal(forms, words), None, forms)
