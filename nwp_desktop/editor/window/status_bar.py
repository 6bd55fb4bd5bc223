"""The strip at the foot of the window. Each control in it has a twin in the menus."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QSlider, QStatusBar, QToolButton, QWidget

from nwp_desktop.editor.files import formats
from nwp_desktop.editor.notices import announce
from nwp_desktop.editor.services import Services
from nwp_desktop.editor.settings import RANGES
from nwp_desktop.editor.translation import language_name, tr
from nwp_desktop.editor.widgets import menu_text, plain_label, tooltip
from nwp_desktop.editor.window.tabs import Tabs
from nwp_desktop.engine.library import SHIPPED

_ENDING_NAMES = {"\n": "LF", "\r\n": "CRLF", "\r": "CR"}
_DELAY_MS = 200
_FLASH_MS = 1500
_LONGEST_NAME = 220


class StatusBar(QStatusBar):
    """Shows the counts of the current tab, and the switches that are changed most often."""

    def __init__(self, tabs: Tabs, services: Services) -> None:
        super().__init__(sizeGripEnabled=False)
        self._tabs, self._store, self._assistant = tabs, services.store, services.assistant
        self.words, self.saved, self.chips = plain_label(), plain_label(), plain_label()
        self.saved.setToolTip(
            tr("Characters that chips wrote and you kept, less the keys and clicks that chose them")
        )
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(tr("Number of chips"))
        self.slider.setRange(*RANGES["chip_count"])
        self.slider.setPageStep(1)
        self.slider.setFixedWidth(84)
        self.slider.valueChanged.connect(lambda count: self._store.change(chip_count=count))
        self.learning = QCheckBox()
        self.learning.clicked.connect(lambda is_on: self._store.change(learning=is_on))
        self.database = QToolButton()
        self.language = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self.language.setToolTip(tr("The language of this document. Click to change it."))
        self.encoding = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        for label in (self.words, self.saved):
            self.addWidget(label)
        switches = self.slider, self.learning, self.database, self.language, self.encoding
        for widget in (self.chips, *switches):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.addPermanentWidget(widget)
        self.setContentsMargins(8, 1, 6, 1)
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self.refresh)
        self._is_started = False
        # Until the start, one blank button gives the bar its height.
        self.language.setText(" ")
        for widget in (self.chips, *switches):
            widget.setVisible(widget is self.language)

    def start(self) -> None:
        """Shows the counts and the switches, which the window's first paint does without."""
        self._is_started = True
        for signal in (self._tabs.status_changed, self._store.changed, self._assistant.reopened):
            signal.connect(self.refresh)
        self.refresh()

    def refresh_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start(_DELAY_MS)

    def flash(self, text: str) -> None:
        """Says something for a moment, in place of the count of saved keys."""
        self.saved.setText(text)
        self._soon.start(_FLASH_MS)
        announce(self, text)

    def refresh(self) -> None:
        if not self._is_started:
            return
        document, settings = self._tabs.current.document, self._store.settings
        self.words.setText(tr("%Ln word(s)", "", document.lines.words))
        saved = self._tabs.current.composer.keys_saved
        self.saved.setText(
            tr("1 key press saved") if saved == 1 else tr("%Ln key presses saved", "", saved)
        )
        count = tr("%Ln chip(s)", "", settings.chip_count)
        self.chips.setText(count if settings.suggestions else tr("Suggestions off"))
        self.slider.setValue(settings.chip_count)
        can_learn = self._assistant.profile is not None
        self.learning.setEnabled(can_learn)
        self.learning.setChecked(settings.learning and can_learn)
        state = tr("Learning") if settings.learning else tr("Learning paused")
        self.learning.setText(state if can_learn else tr("Not learning"))
        self.learning.setToolTip(tr("Learn from what I type and then save or copy"))
        language = self._assistant.options.language
        self.language.setText(menu_text(language_name(language.tag)))
        names = [
            language_name(language.code) if name == SHIPPED else name
            for name in self._assistant.databases
        ]
        in_use = " + ".join(names) or tr("No database")
        cut = self.fontMetrics().elidedText(in_use, Qt.TextElideMode.ElideRight, _LONGEST_NAME)
        self.database.setText(menu_text(cut))
        self.database.setToolTip(tooltip(tr("Suggestions come from: {names}").format(names=in_use)))
        ending = _ENDING_NAMES[document.lines.newline]
        self.encoding.setText(f"{document.file.encoding_name} · {ending}")
        self.encoding.setToolTip(
            tr("Encoding and line endings. Click to reopen in another encoding.")
        )
        self._fit()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_started:
            self._fit()

    def _fit(self) -> None:
        """In a narrow window, the things that matter least make way."""
        room = self.width() - 24
        groups: list[list[QWidget]] = [
            [self.language],
            [self.learning],
            [self.words],
            [self.database],
            [self.saved],
            [self.encoding],
            [self.chips, self.slider],
        ]
        if self._assistant.databases == [SHIPPED]:
            # The language's button says the same.
            groups.remove([self.database])
            self.database.hide()
        path = self._tabs.current.document.file.path
        if path is None or formats.is_document(path):
            groups.remove([self.encoding])
            self.encoding.hide()
        for group in groups:
            room -= sum(min(each.sizeHint().width(), each.maximumWidth()) + 6 for each in group)
            for widget in group:
                widget.setVisible(room >= 0)
