"""How often each spelling occurs in the blocks that a model is made from."""

from typing import NamedTuple

import numpy as np

from nwp_builder.core.metadata import SourceSummary
from nwp_builder.core.tokens import FIRST_WORD
from nwp_builder.stages.arrays import Floats, Ints
from nwp_builder.stages.encode import Block, Corpus, opens_sentence
from nwp_builder.stages.parallel import ordered_map


class SpellingTally(NamedTuple):
    """The counts of each spelling, and the size of each source."""

    seen: Ints
    worth: Floats
    """`seen`, weighted by source."""
    mid_sentence: Ints
    sources: list[SourceSummary]


def tally_spellings(corpus: Corpus, blocks: list[Block], workers: int) -> SpellingTally:
    size = len(corpus.spellings)

    def tally(block: Block) -> tuple[Block, Ints, Ints]:
        tokens = block.tokens.load()
        return block, np.bincount(tokens, minlength=size), tokens[opens_sentence(tokens)]

    seen, opening, worth = np.zeros(size, np.int64), np.zeros(size, np.int64), np.zeros(size)
    lines, words = [0] * len(corpus.sources), [0] * len(corpus.sources)
    for block, counts, first_words in ordered_map(tally, blocks, workers):
        seen += counts
        np.add.at(opening, first_words, 1)
        worth += counts * block.weight
        lines[block.source] += block.lines
        words[block.source] += int(counts[FIRST_WORD:].sum())
    sources = [
        SourceSummary(source.name, source.weight, line_count, word_count)
        for source, line_count, word_count in zip(corpus.sources, lines, words, strict=True)
    ]
    return SpellingTally(seen, worth, seen - opening, sources)
