"""In: blocks of spellings. Out: the same blocks with every proper name made an unknown word.

No list can tell a person's name from that of a place or a firm, so all of them go. The shipped
model still offers the well-known ones.
"""

import numpy as np
import pyarrow as pa

from nwp_builder.core.tokens import FIRST_WORD, UNKNOWN_ID
from nwp_builder.options import BuildOptions
from nwp_builder.stages.arrays import Ints, Mask
from nwp_builder.stages.encode import Corpus, opens_sentence
from nwp_builder.stages.shipped import shipped_words
from nwp_builder.stages.spill import Spill
from nwp_builder.stages.tally import tally_spellings
from nwp_builder.stages.vocabulary import starts_with_capital

SURE_NAME = 0.85
"""A word that has a capital this often in the shipped model is a name even without one."""
NOUN_SHARE = 0.3
"""Where every noun has a capital, a word is a noun if it follows an article this often."""


def remove_names(corpus: Corpus, options: BuildOptions, spill: Spill) -> None:
    """A name goes wherever it stands and however it is written. A word that is only sometimes a
    name, such as "Mark", goes wherever it has a capital."""
    language = corpus.language
    folded = list(map(language.fold, corpus.spellings.to_pylist()))
    stems = pa.array([word.removesuffix("'s") for word in folded]).dictionary_encode()
    word_of, words = stems.indices.to_numpy(), stems.dictionary.to_pylist()
    has_capital = starts_with_capital(corpus.spellings)
    tally = tally_spellings(corpus, corpus.blocks, options.settled(0).workers)
    small = np.bincount(word_of, tally.seen * ~has_capital)
    capital = np.bincount(word_of, tally.mid_sentence * has_capital)

    shipped = shipped_words(language)
    shipped_capital = np.array([shipped.get(word, np.nan) for word in words])
    is_ordinary = (small > capital) | (shipped_capital < np.where(small, SURE_NAME, 0.5))
    if language.noun_articles:
        is_article = np.array([word in language.noun_articles for word in folded])
        after_article = np.bincount(word_of, _counts_after(is_article, corpus) * has_capital)
        is_spared = (capital > 0) & (after_article >= NOUN_SHARE * capital)
    else:
        is_spared = np.zeros(len(words), bool)
        is_ordinary &= ~(shipped_capital > SURE_NAME)
    is_spared |= np.array([word.partition("'")[0] in language.always_capital for word in words])

    may_go = ~is_spared[word_of]
    may_go[:FIRST_WORD] = False
    never_stays = may_go & ~is_ordinary[word_of]
    # "Mark said" opens with a name, if the text has "Mark" inside sentences more often than "mark".
    never_stays |= may_go & has_capital & (capital > small)[word_of]
    for place, block in enumerate(corpus.blocks):
        tokens = block.tokens.load()
        is_name = never_stays[tokens] | ((may_go & has_capital)[tokens] & ~opens_sentence(tokens))
        tokens[is_name] = UNKNOWN_ID
        corpus.blocks[place] = block._replace(tokens=spill.put(tokens))


def _counts_after(is_chosen: Mask, corpus: Corpus) -> Ints:
    """How often each spelling follows a chosen one."""
    counts = np.zeros(len(is_chosen), np.int64)
    for block in corpus.blocks:
        tokens = block.tokens.load()
        np.add.at(counts, tokens[np.roll(is_chosen[tokens], 1)], 1)
    return counts
