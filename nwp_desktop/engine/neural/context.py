"""What the network has read: a primer, the text before the word, and a tree of ways to go on.

They fill the attention cache in that order. A branch is the tuple of tokens that leads to it from
the end of the text, so the empty branch is the text itself.
"""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

import numpy as np

from nwp_desktop.engine.neural.architecture import SLOTS
from nwp_desktop.engine.neural.network import Network, Probabilities

Branch = tuple[int, ...]

WINDOW = 256  # most tokens of text that are kept
SLIDE = 32  # how many more are dropped when the window is full, so that it seldom moves
FRESH = 64  # most tokens read for one answer, such as after the caret has jumped
BATCH = 32  # tokens in one pass; stale work is dropped between passes


class Context:
    """Keeps the attention cache in step with the text, and reuses what has been read."""

    def __init__(self, network: Network, primer: Sequence[int], checkpoint: Callable[[], None]):
        """checkpoint is called before each pass, and may raise to drop the work in hand."""
        self._network = network
        self._checkpoint = checkpoint
        self._start = len(primer)
        self._text: list[int] = []
        self._slots: dict[Branch, int] = {}
        self.after: dict[Branch, Probabilities] = {}
        """The next token's probabilities after each branch that has been read."""
        self._after_primer = self._read_straight(primer, 0)

    @property
    def room(self) -> int:
        """How many more branches fit."""
        return SLOTS - self._end - len(self._slots)

    @property
    def _end(self) -> int:
        return self._start + len(self._text)

    def move_to(self, text: list[int]) -> None:
        """Make these tokens the text, reading as few of them as possible."""
        text = text[-WINDOW:]
        dropped, begin, kept = self._overlap(text)
        unread = text[begin + kept :]
        if dropped + kept < len(self._text):
            self._cut(dropped + kept)
        else:
            unread = self._adopt(unread)
        if not unread and () not in self.after and kept:
            # Only the last token's probabilities are stored, so going back reads one again.
            unread = self._text[-1:]
            self._cut(len(self._text) - 1)
        if dropped:
            self._slide(dropped, len(unread))
        if not self._text and not unread:
            self.after[()] = self._after_primer
        for first in range(0, len(unread), BATCH):
            self._checkpoint()
            batch = unread[first : first + BATCH]
            self._cut(len(self._text))
            self.after[()] = self._read_straight(batch, self._end)
            self._text += batch

    def grow(self, branches: Sequence[Branch]) -> None:
        """Read these branches in one pass. Each one's parent is read already or comes before it."""
        self._checkpoint()
        end = self._end
        slots = dict(self._slots)
        visible = np.zeros((len(branches), end + len(slots) + len(branches)), bool)
        visible[:, :end] = True
        for row, branch in enumerate(branches):
            slots[branch] = end + len(slots)
            visible[row, [slots[branch[: depth + 1]] for depth in range(len(branch))]] = True
        tokens = [branch[-1] for branch in branches]
        positions = [end + len(branch) - 1 for branch in branches]
        rows = self._network.read(tokens, positions, visible, range(len(branches)))
        self._slots = slots
        self.after.update(zip(branches, rows, strict=True))

    def prune(self) -> None:
        """Forget every branch, to make room."""
        self._slots = {}
        self.after = {(): self.after[()]}

    def _overlap(self, text: list[int]) -> tuple[int, int, int]:
        """Where the reusable run of tokens starts in the old text and in the new, and its size."""
        if len(text) <= FRESH:  # short enough to be read whole, whatever came before
            pairs = enumerate(zip(self._text, text, strict=False))
            size = min(len(self._text), len(text))
            return 0, 0, next((index for index, (old, new) in pairs if old != new), size)
        # Backwards, so that in a text that repeats itself the last of equal runs wins.
        matcher = SequenceMatcher(None, self._text[::-1], text[::-1], autojunk=False)
        undone, unread, size = matcher.find_longest_match()
        # Reuse must cost no more than a fresh start, and leave at least half as much context.
        if size and unread <= FRESH and size + unread >= FRESH / 2:
            return len(self._text) - undone - size, len(text) - unread - size, size
        return 0, len(text) - FRESH, 0

    def _adopt(self, unread: list[int]) -> list[int]:
        """Turn the branch that the writer took into text, and return what is left to read."""
        taken: Branch = ()
        while len(taken) < len(unread) and (*taken, unread[len(taken)]) in self._slots:
            taken = (*taken, unread[len(taken)])
        if taken:
            slots = [self._slots[taken[: depth + 1]] for depth in range(len(taken))]
            self._network.move(slots, self._end)
            self._text += taken
            self.after[()] = self.after[taken]
            self.prune()
        return unread[len(taken) :]

    def _cut(self, length: int) -> None:
        del self._text[length:]
        self._slots, self.after = {}, {}

    def _slide(self, dropped: int, coming: int) -> None:
        """Drop the oldest tokens, and more if those coming would overfill the window. The rest
        are moved up to the primer, not read again."""
        excess = len(self._text) + coming - WINDOW
        if excess > 0:
            dropped = max(dropped, excess + SLIDE)
        self._network.move(range(self._start + dropped, self._end), self._start, -dropped)
        del self._text[:dropped]
        self._slots = {}
        self.after = {branch: row for branch, row in self.after.items() if not branch}

    def _read_straight(self, tokens: Sequence[int], start: int) -> Probabilities:
        end = start + len(tokens)
        visible = np.ones((len(tokens), end), bool)
        return self._network.read(tokens, range(start, end), visible, [len(tokens) - 1]).ravel()
