"""The three lists of "My words". They say what to change; the dialog has it done."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from nwp_builder.core.tokens import fold
from nwp_desktop.editor.manage.dialog_widgets import (
    button,
    line_edit,
    on_delete_key,
    paragraph,
    row,
)
from nwp_desktop.editor.manage.word_table import Listing, WordTable
from nwp_desktop.editor.questions import confirm
from nwp_desktop.editor.translation import number, tr
from nwp_desktop.editor.widgets import plain_label
from nwp_desktop.engine.learning.profile import Profile


class Change(Protocol):
    """How a tab has the dialog change the profile."""

    def __call__(
        self, work: Callable[[Profile], object], report: str, then: Callable[[], object] = ...
    ) -> None:
        """Does `work` in the background. If it succeeds, says `report` and calls `then`."""


class ListTab(QWidget):
    """A searchable list, with buttons for the selection and a field for a new entry."""

    def __init__(
        self, name: str, search_name: str, entry_name: str, purpose: str, change: Change
    ) -> None:
        super().__init__()
        self._change = change
        self._listing = Listing([], [], [])
        self._search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self._search.setAccessibleName(search_name)
        self._table, self._count = WordTable(name), plain_label(tr("Loading…"))
        self._entry = line_edit(entry_name)
        self._for_selection: list[QPushButton] = []
        self._layout = QVBoxLayout(self)
        for widget in (paragraph(purpose), self._search, self._table):
            self._layout.addWidget(widget)
        self._search.textChanged.connect(self._filter)
        self._table.selectionModel().selectionChanged.connect(self._enable)
        for field in (self._search, self._entry):
            field.installEventFilter(self)
        self.setFocusProxy(self._search)

    def show_listing(self, listing: Listing) -> None:
        """Keeps the writer's place, so that words can be removed one after another."""
        place, scrolled = self._table.currentIndex().row(), self._table.verticalScrollBar().value()
        self._listing = listing
        self._filter()
        self._table.verticalScrollBar().setValue(scrolled)
        self._table.go_to("", place)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if watched is self._search and (is_enter or event.key() == Qt.Key.Key_Down):
            self._table.setFocus()
            self._table.go_to("", 0)
            return True
        if is_enter:
            self._enter()
        return is_enter

    def _enter(self) -> None:
        raise NotImplementedError

    def _add_actions(self, actions: dict[str, Callable[[list[str]], None]]) -> None:
        """Buttons that act on the selection. The Delete key presses the last."""

        def on_selection(label: str) -> QPushButton:
            return button(label, lambda: actions[label](self._table.selected_words()))

        self._for_selection = list(map(on_selection, actions))
        self._layout.addLayout(row(self._count, None, *self._for_selection))
        on_delete_key(self._table, self._for_selection[-1].click)
        self._enable()

    def _add_entry(self, label: str) -> None:
        self._layout.addLayout(row(self._entry, button(label, self._enter)))

    def _entered(self, work: Callable[[Profile, str], object], report: str) -> None:
        if word := self._entry.text().strip():
            self._change(
                lambda profile: work(profile, word),
                report.format(name=word),
                lambda: self._reveal(word),
            )
        self._entry.setFocus()

    def _reveal(self, word: str) -> None:
        # The writer may be typing the next one already.
        if self._entry.text().strip() == word:
            self._entry.clear()
        self._search.clear()
        self._table.go_to(word, 0)

    def _counted(self, count: int) -> str:
        return tr("%Ln word(s)", "", count)

    def _naming(self, sentence: str, words: list[str]) -> str:
        """Fills the sentence's {what} with the one word, or with the number of them."""
        one = tr("“{name}”").format(name=words[0])
        return sentence.format(what=one if len(words) == 1 else self._counted(len(words)))

    def _filter(self) -> None:
        shown = self._table.show_matches(self._listing, self._search.text())
        total = self._counted(len(self._listing.words))
        some = tr("{some} of {all}").format(some=number(shown), all=total)
        self._count.setText(some if self._search.text().strip() else total)
        self._table.setAccessibleDescription(self._count.text())
        self._enable()

    def _enable(self) -> None:
        has_selection = self._table.selectionModel().hasSelection()
        for each in self._for_selection:
            if each.hasFocus() and not has_selection:
                self._table.setFocus()
            each.setEnabled(has_selection)


class WordsTab(ListTab):
    """The words that were learned or added."""

    def __init__(self, change: Change) -> None:
        purpose = tr("Words that you typed or added.")
        super().__init__(tr("Words"), tr("Search words"), tr("A word to add"), purpose, change)
        self._add_actions(
            {
                tr("&Keep"): self._keep,
                tr("&Never Suggest"): self._block,
                tr("&Forget"): self._forget,
            }
        )
        self._add_entry(tr("&Add"))
        self._all = self._unknown = Listing([], [], [])
        self._only_unknown = QCheckBox(tr("Only &unknown words"))
        self._only_unknown.setToolTip(tr("Names, special words and mistakes that no database has"))
        self._only_unknown.toggled.connect(self._show_chosen)
        self._layout.insertWidget(self._layout.indexOf(self._table), self._only_unknown)
        self.setTabOrder(self._search, self._only_unknown)

    def show_words(self, everything: Listing, unknown: Listing) -> None:
        self._all, self._unknown = everything, unknown
        self._show_chosen()

    def _show_chosen(self) -> None:
        self.show_listing(self._unknown if self._only_unknown.isChecked() else self._all)

    def _keep(self, words: list[str]) -> None:
        report = self._naming(tr("Kept {what} as rightly spelled."), words)
        self._change(lambda it: it.add(*words), report)

    def _enter(self) -> None:
        self._entered(Profile.add, tr("Added “{name}”."))

    def _block(self, words: list[str]) -> None:
        self._change(
            lambda it: it.block(*words), self._naming(tr("nwp will never suggest {what}."), words)
        )

    def _forget(self, words: list[str]) -> None:
        question = self._naming(tr("Forget {what}? This cannot be undone."), words)
        if len(words) == 1 or confirm(self, question, tr("&Forget")):
            self._change(lambda it: it.remove(*words), self._naming(tr("Forgot {what}."), words))


class BlockedTab(ListTab):
    """The words that are never suggested."""

    def __init__(self, change: Change) -> None:
        names = tr("Blocked words"), tr("Search blocked words"), tr("A word to block")
        super().__init__(*names, tr("These words are never suggested."), change)
        self._table.hideColumn(1)
        self._add_actions({tr("&Unblock"): self._unblock})
        self._add_entry(tr("&Block"))

    def _enter(self) -> None:
        self._entered(Profile.block, tr("Blocked “{name}”."))

    def _unblock(self, words: list[str]) -> None:
        self._change(lambda it: it.unblock(*words), self._naming(tr("Unblocked {what}."), words))


class AbbreviationsTab(ListTab):
    """Short forms, and the text that each stands for."""

    def __init__(self, change: Change) -> None:
        purpose = tr("Type the short form, and a chip offers the full text.")
        names = tr("Abbreviations"), tr("Search abbreviations"), tr("Short form")
        super().__init__(*names, purpose, change)
        self._editing = ""
        self._add_actions({tr("&Change"): self._edit, tr("&Remove"): self._remove})
        self._table.doubleClicked.connect(self._for_selection[0].click)
        header = self._table.horizontalHeader()
        header.setSectionResizeMode(0, header.ResizeMode.Fixed)
        header.resizeSection(0, 8 * self.fontMetrics().height())
        self._text = QPlainTextEdit(placeholderText=tr("Full text"), tabChangesFocus=True)
        self._text.setAccessibleName(tr("Full text"))
        self._text.setFixedHeight(4 * self.fontMetrics().height())
        entry = row()
        for each, share in (self._entry, 1), (self._text, 2), (button(tr("&Save"), self._save), 0):
            entry.addWidget(each, share, Qt.AlignmentFlag.AlignTop)
        self._layout.addLayout(entry)

    def _enter(self) -> None:
        self._text.setFocus()

    def _counted(self, count: int) -> str:
        return tr("%Ln abbreviation(s)", "", count)

    def _full_text(self) -> str:
        # toPlainText would turn no-break spaces into plain ones.
        return self._text.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def drop_draft(self) -> bool:
        """Discards an unsaved abbreviation if the writer agrees. Returns whether it is gone."""
        is_unsaved = self._text.document().isModified() and self._full_text().strip()
        question = tr("An abbreviation that you typed is not saved. Discard it?")
        if is_unsaved and not confirm(self, question, tr("&Discard")):
            return False
        self._text.clear()
        return True

    def _edit(self, shorts: list[str]) -> None:
        if not self.drop_draft():
            return
        self._editing = shorts[0]
        self._entry.setText(shorts[0])
        self._text.setPlainText(self._table.note_of(shorts[0]))
        self._text.setFocus()

    def _save(self) -> None:
        short, text = self._entry.text().strip(), self._full_text()
        if not short or not text.strip():
            (self._text if short else self._entry).setFocus()
            return
        replaces = fold(short) != self._editing and fold(short) in self._listing.words
        question = tr("“{name}” already stands for something. Replace it?").format(name=short)
        if replaces and not confirm(self, question, tr("&Replace")):
            return

        def clear() -> None:
            self._editing = ""
            if self._full_text() == text:
                self._text.clear()
            self._reveal(short)

        self._change(
            lambda it: it.define(short, text), tr("Saved “{name}”.").format(name=short), clear
        )
        self._entry.setFocus()

    def _remove(self, shorts: list[str]) -> None:
        question = self._naming(tr("Remove {what}? This cannot be undone."), shorts)
        if confirm(self, question, tr("&Remove")):
            self._change(
                lambda it: it.undefine(*shorts), self._naming(tr("Removed {what}."), shorts)
            )
