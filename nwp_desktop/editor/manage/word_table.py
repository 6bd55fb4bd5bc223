"""A searchable list that stays quick with hundreds of thousands of rows."""

from bisect import bisect_left
from collections.abc import Container, Iterable
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from nwp_builder.core.tokens import fold
from nwp_desktop.engine.prefixes import prefix_range
from nwp_desktop.engine.spelling.accents import bare

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_SHOWN_CHARACTERS = 200


class Listing(NamedTuple):
    """The rows of a table as three parallel lists, sorted by their search keys."""

    keys: list[str]
    words: list[str]
    notes: list[str]

    def only(self, wanted: Container[str]) -> Listing:
        places = [place for place, word in enumerate(self.words) if word in wanted]
        return Listing(*([column[place] for place in places] for column in self))


def listing(rows: Iterable[tuple[str, str]], search_notes: bool = False) -> Listing:
    """Sorts (word, note) pairs into a Listing. This is too slow for the window's thread."""
    notes = dict(rows)
    keys = {word: _key(f"{word}\n{notes[word]}" if search_notes else word) for word in notes}
    words = sorted(notes, key=keys.__getitem__)
    return Listing([keys[word] for word in words], words, [notes[word] for word in words])


class _ListingModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.listing = Listing([], [], [])
        self.shown: list[int] = []

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else 2

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        column = self.listing.notes if index.column() else self.listing.words
        return " ".join(column[self.shown[index.row()]][:_SHOWN_CHARACTERS].split())


class WordTable(QTableView):
    """Shows words with notes. It is a table, as Qt's lists and trees lay out every row."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _ListingModel(self)
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() * 3 // 2)
        self.verticalHeader().hide()

    def show_matches(self, everything: Listing, search: str) -> int:
        """Shows the words that begin with `search`, then those that hold it. Returns how many."""
        wanted, keys = _key(search.strip()), everything.keys
        first, end = prefix_range(keys, wanted)
        shown = [*range(first, end)]
        for start, stop in ((0, first), (end, len(keys))):
            shown += [place for place, key in enumerate(keys[start:stop], start) if wanted in key]
        self._model.beginResetModel()
        self._model.listing, self._model.shown = everything, shown
        self._model.endResetModel()
        return len(shown)

    def selected_words(self) -> list[str]:
        words, shown = self._model.listing.words, self._model.shown
        # By spans: asking for the selected rows would call into Python for each.
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return [words[place] for span in spans for place in shown[span.top() : span.bottom() + 1]]

    def go_to(self, word: str, otherwise: int) -> None:
        """Selects the word's row or, if it is not shown, the row of this number."""
        keys, shown = self._model.listing.keys, self._model.shown
        place = bisect_left(keys, _key(word))
        row = shown.index(place) if word and place in shown else min(otherwise, len(shown) - 1)
        if row >= 0:
            self.setCurrentIndex(self._model.index(row, 0))

    def note_of(self, word: str) -> str:
        return self._model.listing.notes[self._model.listing.words.index(word)]

    def keyboardSearch(self, search: str) -> None:
        """Does nothing: Qt's own would call Python for every row, and there is a search box."""


def _key(text: str) -> str:
    return bare(fold(text))
