"""The menus of a chip and of an underlined word."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.chips.suggester import Suggester
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import menu_text
from nwp_desktop.engine.composer.words import unknown_word_at
from nwp_desktop.engine.suggestion import Kind, Suggestion


def _single_words(suggestions: Sequence[Suggestion]) -> list[str]:
    return [each.word for each in suggestions if each.kind not in (Kind.PHRASE, Kind.ABBREVIATION)]


def add_chip_actions(menu: QMenu, suggestion: Suggestion, assistant: Assistant) -> None:
    for word in _single_words([suggestion]):
        for label, act in (
            (tr("&Forget “{word}”"), assistant.forget),
            (tr("&Never suggest “{word}”"), assistant.block),
        ):
            action = menu.addAction(label.format(word=menu_text(word)), partial(act, word))
            action.setEnabled(assistant.profile is not None)


def fill_with_chips(menu: QMenu, suggestions: Sequence[Suggestion], assistant: Assistant) -> None:
    """Each showing chip's menu, for those who use only the keyboard."""
    menu.clear()
    for number, suggestion in enumerate(suggestions, 1):
        if _single_words([suggestion]):
            submenu = menu.addMenu(f"&{number}  {menu_text(suggestion.word)}")
            add_chip_actions(submenu, suggestion, assistant)
    if menu.isEmpty():
        menu.addAction(tr("No chips are showing")).setEnabled(False)


def add_corrections(
    menu: QMenu, view: TextView, suggester: Suggester, assistant: Assistant
) -> None:
    """For the word at the caret, if no database knows it."""
    line = view.source.lines.texts[view.caret.line]
    span = unknown_word_at(line, view.caret.column, assistant.knows)
    if span is None:
        return
    for choice in suggester.corrections():
        menu.addAction(menu_text(choice.suggestion.word), partial(suggester.insert, choice))
    word = line[slice(*span)]
    add = menu.addAction(
        tr("Add “{word}” to my &words").format(word=menu_text(word)), partial(assistant.add, word)
    )
    add.setEnabled(assistant.profile is not None)
    menu.addSeparator()
