"""One tab: a document, its view and its chips, joined to the settings and the predictor."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtGui import QColor, QFont, QPalette, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from nwp_builder.core.tokens import rest_of_word, typed_word
from nwp_desktop.editor.chips.keys import ChipKeys
from nwp_desktop.editor.chips.row import ChipRow
from nwp_desktop.editor.chips.suggester import Suggester
from nwp_desktop.editor.formatting.formatter import Formatter
from nwp_desktop.editor.formatting.highlighter import Highlighter
from nwp_desktop.editor.notices import Notices, keep_away_from_chips
from nwp_desktop.editor.page.document import Document
from nwp_desktop.editor.page.proofreader import PageProofreader
from nwp_desktop.editor.page.underlines import Underlines
from nwp_desktop.editor.page.view import TextView
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.settings import Settings
from nwp_desktop.editor.text.words import is_only_typed_on
from nwp_desktop.editor.themes import theme_named
from nwp_desktop.editor.widgets import stack
from nwp_desktop.engine.composer.composer import Composer
from nwp_desktop.engine.composer.interface import Preferences

if TYPE_CHECKING:
    from nwp_desktop.editor.chips.hands_free import Dwell, Scanning

_WORDS_AROUND_CARET = 50_000
_IDLE_MS = 1500
_ON_SHOWING_MS = 50


def text_font(settings: Settings, zoom: float = 1) -> QFont:
    font = QFont(settings.font_family or QApplication.font().family())
    font.setPointSizeF(settings.font_size * zoom)
    return font


def preferences(settings: Settings) -> Preferences:
    return Preferences(
        count=settings.chip_count,
        at_each_letter=settings.timing == "letters",
        after_moving=settings.placement == "bar",
        tab_takes=settings.tab_accepts,
        auto_space=settings.auto_space,
        auto_capitals=settings.auto_capitals,
        capitalize_typed=settings.capitalize_typed,
        skip_passed=settings.skip_passed,
        digits_take=settings.number_keys == "Digits",
        learning=settings.learning,
    )


class DocumentTab(QWidget):
    """All that one tab shows: the text, its chips, its marked mistakes and its notices."""

    def __init__(self, document: Document, services: Services) -> None:
        super().__init__()
        self.document = document
        self._store, self._assistant = services.store, services.assistant
        self.underlines = Underlines()
        self.view = TextView(document, self.underlines)
        self.notices = Notices()
        self._column = stack(self, self.view, self.notices)
        self._column.setStretch(0, 1)
        document.setParent(self)  # Qt deletes children in order, and the view must go first.
        self.setFocusProxy(self.view)

        self.proofreader = PageProofreader(self.view, self._assistant)
        self.underlines.marks_of = self.proofreader.marks
        self.underlines.led_to = self.proofreader.led_to
        self.chips = ChipRow(self.view)
        self.composer = Composer(self._assistant, authorship=document.authorship)
        self.suggester = Suggester(self.view, self.chips, self.composer, self.proofreader, services)
        self.formatter = Formatter(self.view, self.suggester)
        self._highlighter = Highlighter(self.view)
        ChipKeys(self.view, self.suggester, self.formatter, self._store)
        self.hands_free: tuple[Dwell, Scanning] | tuple[()] = ()

        self._shared: tuple[str, str] | None = None
        self._names: dict[str, int] = {}
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self.share_words)
        self.view.cursorPositionChanged.connect(self._share_words_when_idle)
        document.edited.connect(self._share_words_when_idle)
        self.view.copied.connect(self._learn_selection)
        self.view.refused.connect(self.notices.say_in_passing)
        document.edited.connect(self.notices.count_edit)
        self._store.changed.connect(self.apply_settings)
        self._assistant.changed.connect(self._look_again)
        self._assistant.reopened.connect(self._share_words_afresh)
        self._assistant.learned.connect(self.proofreader.look_again)
        self._assistant.forgetting.connect(self._disown)
        self.apply_settings()

    def apply_settings(self) -> None:
        settings = self._store.settings
        theme, font = theme_named(settings.theme), text_font(settings, settings.zoom / 100)
        self.composer.configure(preferences(settings))
        self.underlines.theme = theme
        self.proofreader.set_marking(settings.underline)
        self._highlighter.configure(font.pointSizeF(), theme.muted)
        self.view.set_typography(font, settings.line_spacing / 100)
        # The margins show this widget's own background.
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, QColor(theme.page))
        self.setPalette(palette)
        self.setAutoFillBackground(True)
        keep_away_from_chips(self._column, settings.placement == "bar", self.notices)
        self.chips.configure(settings, theme, font)
        self._configure_hands_free(settings)
        self.suggester.start_over()
        self.view.viewport().update()

    def _configure_hands_free(self, settings: Settings) -> None:
        """Few writers use these, so they are made only when first wanted."""
        if (settings.dwell or settings.scan) and not self.hands_free:
            from nwp_desktop.editor.chips.hands_free import Dwell, Scanning

            self.hands_free = Dwell(self.view, self.chips), Scanning(self.view, self.chips)
        for each in self.hands_free:
            each.configure(settings)

    def showEvent(self, event: QShowEvent) -> None:
        self._share_words_afresh()

    def line_on_screen(self) -> QRect:
        """Where the caret's line is, across the whole page."""
        viewport, caret = self.view.viewport(), self.view.cursorRect()
        line = QRect(0, caret.top(), viewport.width(), caret.height())
        return line.translated(viewport.mapToGlobal(QPoint()))

    def share_words(self) -> None:
        """Tells the predictor what this document says, less the word that is being typed."""
        self._idle.stop()
        if not self.isVisible():
            return
        lines, caret = self.document.lines, self.view.caret
        before = lines.before(caret, _WORDS_AROUND_CARET)
        after = lines.after(caret, _WORDS_AROUND_CARET)
        if self.view.is_typing and (typed := typed_word(before)):
            before, after = before.removesuffix(typed), after.removeprefix(rest_of_word(after))
        text = before + after
        # A name that has been used again may now be accepted, and lose its mark.
        names = {name: text.count(name) for name in self.proofreader.marked_names()}
        has_recurred = any(uses > self._names.get(name, 1) for name, uses in names.items())
        if has_recurred or not self._shared or not is_only_typed_on(self._shared, (before, after)):
            self._shared, self._names = (before, after), names
            self._assistant.set_document(text)
            self.composer.note_document(text)
            self.proofreader.look_again()

    def _share_words_afresh(self) -> None:
        self._shared = None
        self._idle.start(_ON_SHOWING_MS)

    def learn(self, is_finished: bool = True) -> None:
        """Learns what has been typed, now that the writer has shown they are keeping it."""
        if is_finished:
            self.composer.learn()
        else:
            self.composer.learn_finished(self.view.caret)

    def _share_words_when_idle(self) -> None:
        if not (self._idle.isActive() and self._idle.interval() == _ON_SHOWING_MS):
            self._idle.start(_IDLE_MS)

    def _learn_selection(self) -> None:
        self.composer.learn(*self.view.selection)

    def _disown(self, words: list[str]) -> None:
        self.composer.disown(words)

    def _look_again(self) -> None:
        self.proofreader.look_again()
        self.suggester.start_over()
