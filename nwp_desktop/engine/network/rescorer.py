"""Mixes the built-in network's probabilities with those of the database that it goes with."""

from collections.abc import Collection, Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from nwp_desktop.engine.caret import Caret
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Found, Model

if TYPE_CHECKING:
    from nwp_desktop.engine.network.reader import TextReader

NETWORK_FILE = "network.npz"
NETWORK_SHARE = 0.8
"""The network's part of the shipped database's weight. Other databases keep all of theirs."""
USUAL_UNKNOWN = 0.026
"""The share of running text that the network has no word for. Where it expects more of such words
than this, or fewer, the database's probabilities for them are scaled to match."""


class NetworkRescorer:
    """The built-in network's part in the ranking."""

    sees_capitals = False

    def __init__(self, path: Path, mixture: Mixture, shipped: Model, wait: bool) -> None:
        """With `wait`, the first question loads the network; otherwise only `warm_up` does."""
        self.path = path
        self._mixture = mixture
        self._shipped = shipped
        self._wait = wait
        self._reader: TextReader | None = None

    def load(self) -> TextReader:
        if self._reader is None:
            self._reader = self._open()
        return self._reader

    def warm_up(self, caret: Caret) -> None:
        """The first long text is slow to read, so one is read before typing gets the network."""
        if self._reader is None:
            with closing(self._open()) as trial:
                trial.forecast("a " * 20)
            reader = self._open()
            if caret.before:
                reader.forecast(caret.before)
            self._reader = reader

    def close(self) -> None:
        if self._reader:
            self._reader.close()
        self._reader = None

    def applies(self, caret: Caret) -> bool:
        return self._wait or self._reader is not None

    def propose(self, caret: Caret, count: int) -> Iterable[str]:
        return self.load().forecast(caret.before).best(caret.prefix, count)

    def rescore(self, caret: Caret, words: Collection[str], found: Found) -> Found:
        forecast, mixture = self.load().forecast(caret.before), self._mixture
        network = forecast.probabilities(found)
        is_alone = len(mixture.models) == 1
        shipped = found if is_alone else self._shipped.look_up(caret.context, found)
        share = NETWORK_SHARE * mixture.share_of(self._shipped)
        unknown = forecast.unknown / USUAL_UNKNOWN
        mixed = dict(found)
        for word, (ngram, _) in shipped.items():
            probability, matched = found[word]
            change = share * (network.get(word, ngram * unknown) - ngram)
            mixed[word] = (min(probability + change, 1.0), matched)
        return mixed

    def spelling(self, word: str) -> str | None:
        return None

    def _open(self) -> TextReader:
        from nwp_desktop.engine.network.reader import TextReader
        from nwp_desktop.engine.network.weights import load_weights

        return TextReader(load_weights(self.path), self._shipped.language)
