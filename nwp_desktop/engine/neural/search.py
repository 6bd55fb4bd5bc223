"""From tokens to whole words: a best-first search of the ways the text can go on.

P(word) is the probability of its tokens times the probability that the next token ends it. A
branch's probability bounds that of every word below it, so only promising branches are read.
"""

from collections import defaultdict
from collections.abc import Callable
from heapq import nlargest
from pathlib import Path

import numpy as np
import regex

from nwp_builder.core.tokens import LONGEST_WORD, WORD, fold
from nwp_desktop.engine.neural import store
from nwp_desktop.engine.neural.context import WINDOW, Branch, Context
from nwp_desktop.engine.neural.lexicon import Lexicon
from nwp_desktop.engine.neural.network import Network
from nwp_desktop.engine.neural.question import Opinion, Question

# The model learned mostly from textbooks. Unprimed, it expects a title and then formal prose.
PRIMER = (
    "Random tweets and blog posts:\nso tired today lol\nThanks, I hope you have a great weekend!\n"
)
END_OF_TEXT = 0

PASSES = 5
SPARE = 7  # a pass takes this many branches more than there are chips
SLACK = 0.4  # words this far below the last chip may still rise above it in the blend
NEGLIGIBLE = 1e-3  # a share of the best word's probability
LEAST = 1e-10
MOST_WORDS = 30

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_LINE_BREAK = regex.compile(r" ?[\n\r\u2028\u2029]\s*")
_SPACES = regex.compile(r"[^\S\n\r\u2028\u2029]+")


class Searcher:
    def __init__(self, folder: Path, threads: int, checkpoint: Callable[[], None] = lambda: None):
        """checkpoint is called before each pass of the network, and may raise to stop a search."""
        self._lexicon = Lexicon(folder / store.TOKENIZER)
        primer = [END_OF_TEXT, *self._lexicon.encode(PRIMER)]
        self._context = Context(Network(folder, threads), primer, checkpoint)

    def opinion(self, question: Question) -> Opinion:
        text = plain(question.before[-16 * WINDOW :])
        if not question.typed and text.endswith(tuple(".,!?;:)")):
            text += " "
        # A space belongs to the token after it.
        gap = " " if text.endswith(" ") else ""
        self._context.move_to(self._lexicon.encode(text.removesuffix(" ")))
        return _Search(self._lexicon, self._context, gap, question).run()


def plain(text: str) -> str:
    """Text as the model reads it best: straight quotes, single spaces and single line breaks."""
    text = text.encode(errors="replace").decode().translate(_STRAIGHT_QUOTES)
    return _LINE_BREAK.sub("\n", _SPACES.sub(" ", text)).lstrip()


class _Search:
    def __init__(self, lexicon: Lexicon, context: Context, gap: str, question: Question) -> None:
        self._lexicon = lexicon
        self._context = context
        self._gap = gap
        self._typed = fold(question.typed)
        self._count = min(max(question.count, 1), MOST_WORDS)
        self._candidates = {
            tuple(lexicon.encode(gap + plain(word)))
            for word in question.candidates
            if len(word) <= LONGEST_WORD and WORD.fullmatch(word)
        }
        self._frontier: dict[Branch, float] = {}
        self._found: defaultdict[str, defaultdict[str, float]] = defaultdict(
            lambda: defaultdict(float)
        )

    def run(self) -> Opinion:
        width = self._count + SPARE
        if self._context.room < PASSES * width:
            self._context.prune()
        spaced = float(self._context.after[()] @ self._lexicon.spaced)
        self._visit((), 1 / max(spaced if self._gap else 1 - spaced, 1e-6))  # the gap is a given
        for _ in range(PASSES):
            floor = self._floor()
            best = nlargest(width, self._frontier, key=self._frontier.__getitem__)
            best = [branch for branch in best if self._frontier[branch] >= floor]
            if not best:
                break
            if unread := [branch for branch in best if branch not in self._context.after]:
                self._context.grow(unread)
            for branch in best:
                self._visit(branch, self._frontier.pop(branch))
        return {
            max(cases, key=cases.__getitem__): min(sum(cases.values()), 1.0)
            for cases in self._found.values()
        }

    def _spelling(self, branch: Branch) -> str:
        return self._lexicon.decode(branch).removeprefix(self._gap).replace("’", "'")

    def _floor(self) -> float:
        """The probability below which a branch is unlikely to change the chips."""
        found = [
            sum(cases.values())
            for word, cases in self._found.items()
            if word.startswith(self._typed) and word != self._typed
        ]
        hoped = [
            bound
            for branch, bound in self._frontier.items()
            if fold(self._spelling(branch)).startswith(self._typed)
        ]
        last_chip = nlargest(self._count, found + hoped + [0.0] * self._count)[-1]
        return max(SLACK * last_chip, NEGLIGIBLE * max(found, default=0.0), LEAST)

    def _visit(self, branch: Branch, probability: float) -> None:
        """Record the word that the branch spells, and put its best children on the frontier."""
        after = self._context.after[branch]
        spelling = self._spelling(branch)
        folded = fold(spelling)
        if WORD.fullmatch(spelling) and (
            folded.startswith(self._typed) or branch in self._candidates
        ):
            self._found[folded][spelling] += probability * float(after @ self._lexicon.ends_word)

        depth = len(branch)
        tokens = [word[depth] for word in self._candidates if word[:depth] == branch != word]
        if folded.startswith(self._typed) or self._typed.startswith(folded):
            rest = self._typed[len(folded) :] if branch else self._gap + self._typed
            pieces = self._lexicon.pieces(rest)
            if len(pieces) > (keep := 2 * (self._count + SPARE)):
                pieces = pieces[np.argpartition(after[pieces], -keep)[-keep:]]
            tokens += [
                token
                for token in pieces.tolist()
                if WORD.fullmatch((spelling + self._lexicon.texts[token].lstrip()).rstrip("'’"))
            ]
        for token in tokens:
            self._frontier[(*branch, token)] = probability * float(after[token])
