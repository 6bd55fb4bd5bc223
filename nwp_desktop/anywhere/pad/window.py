"""The pad's window: one page with its chips, and the keys and buttons that send and recall."""

from collections import deque
from functools import partial
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QCursor, QGuiApplication, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from nwp_builder.core.language import shipped_languages
from nwp_desktop.anywhere.pad.courier import Courier
from nwp_desktop.anywhere.pad.desktop import Desktop
from nwp_desktop.anywhere.shared_settings import follow_settings
from nwp_desktop.editor import speech
from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.chips.labels import number_key
from nwp_desktop.editor.chips.menus import chip_menu, pop_up, word_menu
from nwp_desktop.editor.chips.tools import Tools
from nwp_desktop.editor.files.recovery import Recovery
from nwp_desktop.editor.files.text_file import TextFile
from nwp_desktop.editor.manage.dialog_widgets import button, row
from nwp_desktop.editor.page.document import Document
from nwp_desktop.editor.page.document_tab import DocumentTab
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.settings import ASK_KEY, Settings, Store, choice_labels, key_name
from nwp_desktop.editor.text.lines import Lines, Point
from nwp_desktop.editor.themes import apply_theme, theme_named
from nwp_desktop.editor.translation import language_name, tr
from nwp_desktop.editor.widgets import plain_label, stack
from nwp_desktop.engine.suggestion import Suggestion

RECALLED = 10
_SPARE_KEY = "Ctrl+Alt+Space"
_WATCH_MS = 250
_WIDTH, _HEIGHT, _HEIGHT_WITH_BAR = 840, 230, 380
_BUTTON_HEIGHT = 40
_PLAIN = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier
_ENTERS = Qt.Key.Key_Return, Qt.Key.Key_Enter


class Pad(QWidget):
    """A small window above the others, whose text is sent to the program that was last in use."""

    quit_wanted = Signal()

    def __init__(self, desktop: Desktop) -> None:
        super().__init__(None, Qt.WindowType.WindowStaysOnTopHint)
        self.setWindowTitle(tr("nwp pad"))
        self.services = services = Services(Store(), Assistant(), Recovery())
        self._store, self._assistant, self._desktop = services.store, services.assistant, desktop
        self._document = Document(TextFile(), Lines(), services.recovery.new_journal())
        self.tab = DocumentTab(self._document, services)
        self._courier, self._speech = Courier(desktop, self), speech.Speech(self)
        self._sent = deque[str](maxlen=RECALLED)
        self._recalled, self._draft = 0, ""
        self._draft_journal = services.recovery.new_journal()
        self._target = 0
        self._key = ""
        self._is_enter_down = self._stays = self._is_shut_down = False
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._lay_out()
        self._connect()

    def bring_up(self) -> None:
        """Shows the pad, and notes which program the writer has come from."""
        self._note_target()
        follow_settings(self._store, self._assistant)
        self._apply_settings()
        if not self.isActiveWindow():
            # Some desktops hand the keyboard over only to a window that is newly shown.
            self.hide()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self._desktop.activate(self.winId())
        self.tab.setFocus()
        self._watch.start()

    def send(self, stays: bool = False) -> None:
        """Sends the text, and clears the pad.

        After a click on Send the pad `stays`, as the writer may have no key to bring it up.
        """
        text = self._document.lines.plain_text()
        if not text.strip():
            return
        self.tab.learn()
        if text in self._sent:
            self._sent.remove(text)
        self._sent.appendleft(text)
        # What was being written before a message was recalled comes back.
        self._show_message(0, self._draft if self._recalled else "")
        self._stays = stays
        self.tab.notices.clear()
        if self._courier.deliver(self._spaced(text), self._target) and not stays:
            self._put_away()

    def recall(self, step: int) -> None:
        """Steps back through the messages sent, or forward as far as what was being written."""
        if 0 <= (place := self._recalled + step) <= len(self._sent):
            if not self._recalled:
                self._draft = self._document.lines.plain_text()
                if self._draft:
                    self._draft_journal.flush(TextFile(), Lines(self._draft))
            self._show_message(place, self._sent[place - 1] if place else self._draft)

    def shut_down(self) -> None:
        """Text that was not sent is left for the editor to recover."""
        if self._is_shut_down:
            return
        self._is_shut_down = True
        self._desktop.release()
        self._courier.finish()
        self._document.flush_journal()
        for timer in self.findChildren(QTimer):
            timer.stop()
        self._speech.close()
        self._assistant.close()
        self.services.recovery.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Closing would also give up the window that the key and the clipboard rely on.
        if event.spontaneous():
            event.ignore()
            self._put_away()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            return False
        key, settings = cast(QKeyEvent, event), self._store.settings
        is_down = event.type() == QEvent.Type.KeyPress
        is_plain = key.modifiers() in _PLAIN
        # The bar's New line button sends Enter too, but not spontaneously.
        if not (is_plain and event.spontaneous()):
            return False
        if key.key() in _ENTERS and not (settings.scan and settings.scan_key == "Enter"):
            # Sent on release, since a held Enter would go on repeating in the other program.
            if not key.isAutoRepeat():
                was_down, self._is_enter_down = self._is_enter_down, is_down
                if was_down and not is_down:
                    self.send()
        elif is_down and key.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.recall(1 if key.key() == Qt.Key.Key_PageUp else -1)
        elif is_down and key.key() == Qt.Key.Key_Escape and not self._has_chips_to_dismiss():
            self._go_back()
        else:
            return False
        return True

    def _spaced(self, text: str) -> str:
        """A pasted message ends in a space, as a chip does, so that the next cannot run into it."""
        is_wanted = self._target and self._store.settings.auto_space
        return f"{text} " if is_wanted and not text[-1].isspace() else text

    def _choose_language(self, tag: str) -> None:
        self._store.change(language=tag)
        self.bring_up()

    def _has_chips_to_dismiss(self) -> bool:
        return bool(self.tab.suggester.labels()) and not self._document.is_empty

    def _lay_out(self) -> None:
        self.buttons: list[QPushButton] = [
            button(tr("Quit the pad"), self.quit_wanted.emit),
            button(tr("Earlier message"), lambda: self.recall(1)),
            button(tr("Send"), lambda: self.send(stays=True)),
        ]
        for each, key in zip(self.buttons, ("Ctrl+Q", "PgUp", "Enter"), strict=True):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setMinimumHeight(_BUTTON_HEIGHT)
            each.setText(f"{each.text()} ({key_name(key)})")
        self.language, self.chip_keys, menu = QPushButton(), plain_label(), QMenu(self)
        for tag in (language.tag for language in shipped_languages()):
            menu.addAction(language_name(tag), partial(self._choose_language, tag))
        self.language.setMenu(menu)
        self.language.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.language.setMinimumHeight(_BUTTON_HEIGHT)
        buttons = row(self.buttons[0], self.language, None, self.chip_keys, *self.buttons[1:])
        buttons.setSpacing(8)
        buttons.setContentsMargins(8, 6, 8, 6)
        stack(self, self.tab).addLayout(buttons)
        # An on-screen keyboard takes the lower part of the screen.
        screen = (QGuiApplication.screenAt(QCursor.pos()) or self.screen()).availableGeometry()
        self.resize(min(_WIDTH, screen.width()), _HEIGHT)
        self.move(screen.center().x() - self.width() // 2, screen.top() + screen.height() // 16)

    def _connect(self) -> None:
        tab = self.tab
        tab.view.installEventFilter(self)
        tab.view.menu_wanted.connect(self._pop_up_for_text)
        tab.chips.menu_wanted.connect(self._pop_up_for_chip)
        tab.chips.send_wanted.connect(lambda: self.send(stays=True))
        tab.chips.speak_wanted.connect(self._speak)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.quit_wanted)
        QShortcut(QKeySequence(ASK_KEY), self).activated.connect(tab.suggester.ask_for_chips)
        for keys, is_backward in (("F7", False), ("Ctrl+;", False), ("Shift+F7", True)):
            go = partial(tab.suggester.go_to_mistake, is_backward)
            QShortcut(QKeySequence(keys), self).activated.connect(go)
        self._watch.timeout.connect(self._note_target)
        self._desktop.key_pressed.connect(self.bring_up)
        self._courier.pasted.connect(self._come_back)
        self._courier.copied.connect(self._say_copied)
        for signal in (self._assistant.notice, self._speech.failed, self.services.recovery.failed):
            signal.connect(tab.notices.say)

    def _apply_settings(self) -> None:
        settings = self._store.settings
        apply_theme(theme_named(settings.theme))
        self.language.setText(language_name(self._assistant.language.tag))
        self.chip_keys.setText(choice_labels()["number_keys"][settings.number_keys])
        if settings.placement == "bar":
            self.resize(self.width(), max(self.height(), _HEIGHT_WITH_BAR))
        for tools in self.findChildren(Tools):
            tools.send.setText(tr("Send"))
            tools.send.setAccessibleName(tr("Send"))
        if (key := _free_key(settings)) != self._key:
            self._key = key
            if self._desktop.register(self._key):
                text = tr("{key} brings up this pad from any program.")
            else:
                text = tr("nwp cannot have {key} here. Bind a key to the command “nwp pad”.")
            self.tab.notices.say_in_passing(text.format(key=key_name(self._key)))

    def _note_target(self) -> None:
        self._target = self._desktop.active_window() or self._target

    def _put_away(self) -> None:
        self._watch.stop()
        self.hide()

    def _go_back(self) -> None:
        if self._target:
            self._desktop.activate(self._target)
        self._put_away()

    def _come_back(self) -> None:
        # A switch sends a key, which must reach the pad for scanning to go on.
        if self._stays and self._store.settings.scan:
            QTimer.singleShot(2 * _WATCH_MS, self, self.bring_up)

    def _say_copied(self) -> None:
        self.show()
        self._watch.start()
        self.tab.notices.say_in_passing(tr("The message is copied. Paste it where you want it."))

    def _show_message(self, place: int, text: str) -> None:
        """Shows the draft at place 0, or a message that was sent so many before."""
        self._recalled = place
        end = self._document.point(self._document.text.characterCount() - 1)
        self.tab.view.replace(Point(0, 0), end, text)
        # Text that counts as saved is kept out of the recovery journal.
        self._document.text.setModified(not place)
        self._document.flush_journal()
        if not place:
            self._draft_journal.discard()  # Only now, when the page's own journal has the draft.

    def _speak(self) -> None:
        self._speech.say(self._document.lines.plain_text(), self._assistant.language.tag, True)

    def _pop_up_for_text(self, at: QPoint) -> None:
        pop_up(word_menu(self.tab), at, self.tab)

    def _pop_up_for_chip(self, suggestion: Suggestion, at: QPoint) -> None:
        pop_up(chip_menu(self.tab, suggestion, self._assistant), at, self.tab)


def _free_key(settings: Settings) -> str:
    """The pad's key, unless a chip needs it: the system would keep it from every other window."""
    # A phrase may come as one chip more.
    chip_keys = [number_key(settings.number_keys, at) for at in range(settings.chip_count + 1)]
    return _SPARE_KEY if settings.pad_key in chip_keys else settings.pad_key
