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
from nwp_desktop.engine.neural import catalogue
from nwp_desktop.engine.neural.architecture import SLOTS
from nwp_desktop.engine.neural.context import WINDOW, Branch, Context
from nwp_desktop.engine.neural.lexicon import Lexicon
from nwp_desktop.engine.neural.network import Network
from nwp_desktop.engine.neural.question import Opinion, Question

# The model learned mostly from textbooks. Unprimed, it expects a title and then formal prose.
PRIMER = """\
Random sentences from Twitter, personal blogs, work emails and newspapers:
so tired today lol
The company said Monday that it would close two plants by the end of the year.
Attached is the latest draft. Please let me know if you have any questions.
I have been meaning to write about this for a while, but life got in the way.
thanks for the follow! hope you have a great day
"We didn't expect it to happen this fast," the coach said.
What are you doing this weekend?
It was a lovely day, so we took the kids to the park.
can't wait to see you guys tonight!! love ya
Sounds good to me. I will check with the others and get back to you.
"""
END_OF_TEXT = 0

PASSES = 5
SPARE = 3
"""A pass reads at most this many more branches than there are chips."""
NEGLIGIBLE = 0.05
"""A branch is not read if it has less than this share of the best word's probability."""
LEAST = 1e-10
USUALLY_WHOLE = 0.8
"""Stands in for P(the word ends here) of a candidate whose last token has not been read."""
MOST_WORDS = 30
PRIMER_ROOM = SLOTS - WINDOW - PASSES * (MOST_WORDS + SPARE)
"""The slots of the attention cache that the text and the widest search leave free."""

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_LINE_BREAK = regex.compile(r" ?[\n\r\u2028\u2029]\s*")
_SPACES = regex.compile(r"[^\S\n\r\u2028\u2029]+")


class Searcher:
    """Answers questions with the prepared model whose files are in a folder."""

    def __init__(self, folder: Path, threads: int, checkpoint: Callable[[], None] = lambda: None):
        """checkpoint is called before each pass of the network, and may raise to stop a search."""
        self._lexicon = Lexicon(folder / catalogue.TOKENIZER)
        primer = [END_OF_TEXT, *self._lexicon.encode(PRIMER)][:PRIMER_ROOM]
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
        self._spellings: dict[Branch, tuple[str, str]] = {}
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
        for branch in self._candidates & self._frontier.keys():
            spelling, folded = self._spelling(branch)
            self._found[folded][spelling] += USUALLY_WHOLE * self._frontier[branch]
        return {
            max(cases, key=cases.__getitem__): min(sum(cases.values()), 1.0)
            for cases in self._found.values()
        }

    def _spelling(self, branch: Branch) -> tuple[str, str]:
        """What the branch spells, as it is and folded."""
        if branch not in self._spellings:
            spelling = self._lexicon.decode(branch).removeprefix(self._gap).replace("’", "'")
            self._spellings[branch] = spelling, fold(spelling)
        return self._spellings[branch]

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
            if self._spelling(branch)[1].startswith(self._typed)
        ]
        last_chip = nlargest(self._count, found + hoped + [0.0] * self._count)[-1]
        return max(last_chip, NEGLIGIBLE * max(found, default=0.0), LEAST)

    def _visit(self, branch: Branch, probability: float) -> None:
        """Record the word that the branch spells, and put its best children on the frontier."""
        after = self._context.after[branch]
        spelling, folded = self._spelling(branch)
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
