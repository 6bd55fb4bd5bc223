"""From tokens to whole words: a best-first search of the ways the text can go on.

P(word) is the probability of its tokens times the probability that the next token ends it. A
branch that has not been read shares its probability among the words that `Endings` guesses. It is
read only if an error in that guess could change the chips.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from heapq import nlargest
from itertools import islice, pairwise
from pathlib import Path

import numpy as np
import regex

from nwp_builder.core.tokens import LONGEST_WORD, WORD, fold
from nwp_desktop.engine.neural import catalogue
from nwp_desktop.engine.neural.architecture import SLOTS
from nwp_desktop.engine.neural.context import WINDOW, Branch, Context
from nwp_desktop.engine.neural.endings import Endings
from nwp_desktop.engine.neural.lexicon import Lexicon
from nwp_desktop.engine.neural.network import Network, Probabilities
from nwp_desktop.engine.neural.question import Opinion, Question

# The model learned mostly from textbooks. Unprimed, it expects a title and then formal prose.
# The last lines count most, and casual ones there would cost more than they gain.
PRIMER = """\
Unrelated tweets, blog posts, work emails and news items, one on each line:
so tired today lol
I have been meaning to write about this for a while, but life got in the way.
thanks for the follow! hope you have a great day
"We didn't expect it to happen this fast," the coach said.
It was a lovely day, so we took the kids to the park.
Sounds good to me. I will check with the others and get back to you.
can't wait to see you guys tonight!! love ya
What are you doing this weekend?
The company said Monday that it would close two plants by the end of the year.
Attached is the latest draft. Please let me know if you have any questions.
"""
END_OF_TEXT = 0

PASSES = 5
SPARE = 3
"""A pass reads at most this many more branches than there are chips."""
CHILDREN = 3
"""A branch keeps this many times as many children as a pass can read."""
GUESSES = 4
"""An unread branch offers this many words, besides the question's candidates."""
CAUTION = 3.0
"""A guess may be wrong by this many times its doubt, since it takes no account of the context."""
NEGLIGIBLE = 0.01
"""An error below this share of the best word's probability is not worth a pass."""
LEAST = 1e-10
"""Nor is one below this, which ends the search when the letters begin no word."""
ALONGSIDE = 0.5
"""One more branch adds little to a pass, so an error this much smaller may ride along."""
SLIP = 0.05
"""The ranking gives a correction about this share of its probability, at best."""
MISSING_CAPITAL = 0.25
"""The likelihood of typing a small letter for a capital. Slow typists often spare themselves it."""
NEEDLESS_CAPITAL = 0.01
"""The likelihood of typing a capital for a small letter."""
MOST_WORDS = 30
PRIMER_ROOM = SLOTS - WINDOW - PASSES * (MOST_WORDS + SPARE)
"""The slots of the attention cache that the text and the widest search leave free."""

_Words = defaultdict[str, defaultdict[str, float]]
"""For each folded word, the probability of each way to write it."""

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
_LINE_BREAK = regex.compile(r" ?[\n\r\u2028\u2029]\s*")
_SPACES = regex.compile(r"[^\S\n\r\u2028\u2029]+")


class Searcher:
    """Answers questions with the prepared model whose files are in a folder."""

    def __init__(self, folder: Path, threads: int, checkpoint: Callable[[], None] = lambda: None):
        """checkpoint is called before each pass of the network, and may raise to stop a search."""
        self._lexicon = Lexicon(folder / catalogue.TOKENIZER)
        self._endings = Endings(self._lexicon)
        primer = [END_OF_TEXT, *self._lexicon.encode(PRIMER)][:PRIMER_ROOM]
        self._context = Context(Network(folder, threads), primer, checkpoint)

    def opinion(self, question: Question) -> Opinion:
        text = plain(question.before[-16 * WINDOW :])
        if not question.typed and text.endswith(tuple(".,!?;:)")):
            text += " "  # A chip taken right after a mark brings its own space.
        # A space belongs to the token after it.
        gap = " " if text.endswith(" ") else ""
        tokens = self._lexicon.encode(text.removesuffix(" "))
        self._context.move_to(tokens)
        ends_word = self._lexicon.ends_word
        continued = {token for token, following in pairwise(tokens) if not ends_word[following]}
        return _Search(self._lexicon, self._endings, self._context, gap, continued, question).run()


def plain(text: str) -> str:
    """Text as the model reads it best: straight quotes, single spaces and single line breaks."""
    # The tokenizer refuses a lone surrogate, as an editor leaves when it cuts an emoji in two.
    text = text.encode(errors="replace").decode().translate(_STRAIGHT_QUOTES)
    return _LINE_BREAK.sub("\n", _SPACES.sub(" ", text)).lstrip()


class _Search:
    """The search for one question. `_frontier` has the probability of each unread branch."""

    def __init__(
        self,
        lexicon: Lexicon,
        endings: Endings,
        context: Context,
        gap: str,
        continued: set[int],
        question: Question,
    ) -> None:
        """`continued` has the tokens that a word of the text goes on from. No guess is trusted
        for those, since the writer may use that word again."""
        self._lexicon = lexicon
        self._guess = endings.guess
        self._context = context
        self._gap = gap
        self._continued = continued
        self._first_letter = question.typed[:1]
        self._typed = fold(question.typed)
        self._count = min(max(question.count, 1), MOST_WORDS)
        self._width = self._count + SPARE
        words = [w for w in question.candidates if len(w) <= LONGEST_WORD and WORD.fullmatch(w)]
        self._candidates = set(map(fold, words))
        self._candidate_branches = {tuple(lexicon.encode(gap + plain(word))) for word in words}
        self._frontier: dict[Branch, float] = {}
        self._read: dict[Branch, float] = {}

    def run(self) -> Opinion:
        if self._context.room < PASSES * self._width:
            self._context.prune()
        spaced = float(self._context.after[()] @ self._lexicon.spaced)
        self._visit((), 1 / max(spaced if self._gap else 1 - spaced, 1e-6))  # The gap is a given.
        words = self._words()
        for _ in range(PASSES):
            if not (branches := self._worth_reading(words)):
                break
            self._context.grow(branches)
            for branch in branches:
                self._visit(branch, self._frontier.pop(branch))
            words = self._words()
        return {
            max(cases, key=cases.__getitem__): min(sum(cases.values()), 1.0)
            for cases in words.values()
        }

    def _words(self) -> _Words:
        """The words that the read branches spell, and those guessed for the unread ones."""
        words: _Words = defaultdict(lambda: defaultdict(float))
        for branch, probability in self._read.items():
            guess = self._guess(branch)
            words[guess.folded][guess.spelling] += probability
        for branch, probability in self._frontier.items():
            guess = self._guess(branch)
            likeliest = filter(self._is_wanted, islice(guess.shares, GUESSES))
            for word in sorted({*likeliest, *(guess.shares.keys() & self._candidates)}):
                words[word][guess.written(word)] += probability * guess.shares[word]
        return words

    def _worth_reading(self, words: _Words) -> list[Branch]:
        """The branches for the next pass; none if no error in a guess could change the chips."""
        chances = [
            sum(cases.values())
            for word, cases in words.items()
            if word.startswith(self._typed) and word != self._typed
        ]
        chips = nlargest(self._count, chances + [0.0] * self._count)
        floor = max(chips[-1], NEGLIGIBLE * chips[0], LEAST)
        errors = {branch: chance * self._doubt(branch) for branch, chance in self._frontier.items()}
        if max(errors.values(), default=0) < floor:
            return []
        largest = nlargest(self._width, errors, key=errors.__getitem__)
        return [branch for branch in largest if errors[branch] >= ALONGSIDE * floor]

    def _doubt(self, branch: Branch) -> float:
        """The share of an unread branch's probability that might lift another word to a chip."""
        guess = self._guess(branch)
        doubt = 1 if branch[-1] in self._continued else min(CAUTION * guess.doubt, 1)
        if not self._agrees(guess.folded):
            return SLIP * doubt
        # Where the letters rule out the likeliest word, they rule out most of the others too.
        return doubt if next(iter(guess.shares), "").startswith(self._typed) else guess.doubt

    def _visit(self, branch: Branch, probability: float) -> None:
        """Record the word that a read branch spells, and go on to its best children."""
        after, guess = self._context.after[branch], self._guess(branch)
        if WORD.fullmatch(guess.spelling) and self._is_wanted(guess.folded):
            self._read[branch] = probability * float(after @ self._lexicon.ends_word)
        if not branch and self._first_letter:
            after = after * self._case_likelihoods()
        for token in dict.fromkeys(self._children(branch, after)):
            child, chance = (*branch, token), probability * float(after[token])
            if child in self._context.after:
                self._visit(child, chance)
            else:
                self._frontier[child] = chance

    def _children(self, branch: Branch, after: Probabilities) -> Iterator[int]:
        """The tokens that lead on to a candidate, and the likeliest that keep to the letters."""
        depth, guess = len(branch), self._guess(branch)
        yield from (w[depth] for w in self._candidate_branches if w[:depth] == branch != w)
        if self._agrees(guess.folded):
            rest = self._typed[len(guess.folded) :] if branch else self._gap + self._typed
            pieces = self._lexicon.pieces(rest)
            if len(pieces) > (keep := CHILDREN * self._width):
                pieces = pieces[np.argpartition(after[pieces], -keep)[-keep:]]
            for token in pieces.tolist():
                longer = guess.spelling + self._lexicon.texts[token].lstrip()
                if WORD.fullmatch(longer.rstrip("'’")):
                    yield token

    def _case_likelihoods(self) -> Probabilities:
        """For each first token, the likelihood of the case in which the first letter was typed."""
        is_capital = self._first_letter.isupper()
        capital, small = (1, NEEDLESS_CAPITAL) if is_capital else (MISSING_CAPITAL, 1)
        return np.where(self._lexicon.capital, np.float32(capital), np.float32(small))

    def _is_wanted(self, word: str) -> bool:
        return word.startswith(self._typed) or word in self._candidates

    def _agrees(self, start: str) -> bool:
        """Whether a word that starts so could also start with the typed letters."""
        return start.startswith(self._typed) or self._typed.startswith(start)
