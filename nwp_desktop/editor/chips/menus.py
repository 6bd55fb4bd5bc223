"""The menus of a chip and of a marked mistake."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QMenu

from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.page.rewriting import corrected_lines, count_uses, rewrite
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.text.placement import GAP
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import menu_text
from nwp_desktop.engine.suggestion import Kind, Suggestion


def chip_menu(tab: DocumentTab, suggestion: Suggestion, assistant: Assistant) -> QMenu:
    menu = _new_menu(tab)
    _add_chip_actions(menu, suggestion, assistant)
    return menu


def word_menu(tab: DocumentTab) -> QMenu:
    """What can be done about the marked mistake at the caret. It is empty if there is none."""
    menu = _new_menu(tab)
    if not tab.view.textCursor().hasSelection():
        _add_corrections(menu, tab)
    return menu


def pop_up(menu: QMenu, at: QPoint, tab: DocumentTab) -> None:
    """Opens the menu at a point, or as far below or above it as leaves the chips and the caret's
    line in sight."""
    if menu.isEmpty():
        menu.deleteLater()
        return
    in_sight = tab.line_on_screen(), tab.chips.on_screen()
    area = QRect(at, menu.sizeHint())
    for part in in_sight:
        if area.intersects(part):
            area.moveTop(part.bottom() + GAP)
    if area.bottom() > tab.screen().availableGeometry().bottom():
        area.moveBottom(at.y())
        for part in reversed(in_sight):
            if area.intersects(part):
                area.moveBottom(part.top() - GAP)
    menu.popup(area.topLeft())


def fill_with_chips(menu: QMenu, suggestions: Sequence[Suggestion], assistant: Assistant) -> None:
    """Each showing chip's menu, for those who use only the keyboard."""
    menu.clear()
    for number, suggestion in enumerate(suggestions, 1):
        if _is_one_word(suggestion):
            submenu = menu.addMenu(f"&{number}  {menu_text(suggestion.word)}")
            _add_chip_actions(submenu, suggestion, assistant)
    if menu.isEmpty():
        menu.addAction(tr("No chips are showing")).setEnabled(False)


def _new_menu(tab: DocumentTab) -> QMenu:
    menu = QMenu(tab.window())
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def _is_one_word(suggestion: Suggestion) -> bool:
    return suggestion.kind not in (Kind.PHRASE, Kind.ABBREVIATION)


def _add_chip_actions(menu: QMenu, suggestion: Suggestion, assistant: Assistant) -> None:
    if _is_one_word(suggestion):
        word = suggestion.word
        for label, act in (
            (tr("&Forget “{word}”"), assistant.forget),
            (tr("&Never suggest “{word}”"), assistant.block),
        ):
            action = menu.addAction(label.format(word=menu_text(word)), partial(act, word))
            action.setEnabled(assistant.profile is not None)


def _add_corrections(menu: QMenu, tab: DocumentTab) -> None:
    suggester, view = tab.suggester, tab.view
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
