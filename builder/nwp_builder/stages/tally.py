"""How often each spelling occurs in the blocks that a model is made from."""

from typing import Any, NamedTuple

import numpy as np

from nwp_builder.core.tokens import MARKS, QUOTE
from nwp_builder.stages.arrays import Floats, Ints
from nwp_builder.stages.encode import BOUNDARY_ID, Block, Corpus, source_name
from nwp_builder.stages.parallel import ordered_map
from nwp_builder.stages.vocabulary import FIRST_WORD


class Tally(NamedTuple):
    seen: Ints
    worth: Floats
    """`seen`, weighted by source."""
    mid_sentence: Ints
    sources: list[dict[str, Any]]
    """The name, weight, lines and words of each."""


def tally_spellings(corpus: Corpus, blocks: list[Block], workers: int) -> Tally:
    size = len(corpus.spellings)

    def tally(block: Block) -> tuple[Block, Ints, Ints]:
        tokens = block.tokens.load()
        opens = (tokens == BOUNDARY_ID) | (tokens == MARKS.index(QUOTE))
        first_words = tokens[np.roll(opens, 1)]
        return block, np.bincount(tokens, minlength=size), np.bincount(first_words, minlength=size)

    seen, mid_sentence, worth = np.zeros(size, np.int64), np.zeros(size, np.int64), np.zeros(size)
    sources: list[dict[str, Any]] = [
        {"name": source_name(source), "weight": source.weight, "lines": 0, "words": 0}
        for source in corpus.sources
    ]
    for block, counts, first_counts in ordered_map(tally, blocks, workers):
        seen += counts
        mid_sentence += counts - first_counts
        worth += counts * corpus.sources[block.source].weight
        sources[block.source]["lines"] += block.lines
        sources[block.source]["words"] += int(counts[FIRST_WORD:].sum())
    return Tally(seen, worth, mid_sentence, sources)
