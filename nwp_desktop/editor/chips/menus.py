"""The menus of a chip and of a marked mistake."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.chips.suggester import Suggester
from nwp_desktop.editor.page.rewriting import corrected_lines, count_uses, rewrite
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import menu_text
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


def add_corrections(menu: QMenu, suggester: Suggester, view: TextView) -> None:
    """Adds what can be done about the marked mistake at the caret, if there is one."""
    corrections = suggester.corrections()
    for choice in corrections:
        menu.addAction(menu_text(choice.suggestion.word), partial(suggester.insert, choice))
    mark = suggester.proofreader.at_caret()
    # A real word that is wrong here may be right elsewhere.
    if corrections and mark and mark.is_unknown:
        word = corrections[0].suggestion.replaces
        if count_uses(view.source, word) > 1:
            everywhere = menu.addMenu(tr("Change Every “{word}” To").format(word=menu_text(word)))
            for each in (choice.suggestion.word for choice in corrections):
                everywhere.addAction(menu_text(each), partial(_correct_all, view, word, each))
    menu.addSeparator()
    for name, act in suggester.commands():
        menu.addAction(name, act)
    menu.addSeparator()


def _correct_all(view: TextView, word: str, correction: str) -> None:
    rewrite(view, corrected_lines(view.source, word, correction))
