"""The settings dialog. Each change applies at once."""

import sys
from collections.abc import Callable
from dataclasses import asdict

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QSlider,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from nwp_desktop.editor.manage.anywhere_panel import AnywherePanel
from nwp_desktop.editor.manage.dialog_widgets import form, scrolling, size_in_lines
from nwp_desktop.editor.manage.neural_panel import NeuralPanel
from nwp_desktop.editor.settings import RANGES, Settings, Store, choice_labels
from nwp_desktop.editor.translation import number, percent, tr
from nwp_desktop.editor.widgets import plain_label
from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import runtime
from nwp_desktop.engine.neural import store as neural_store

_NOT_RESET = ("databases", "own_share", "learning", "neural", "school", "language")


class SettingsDialog(QDialog):
    """Three short tabs of everyday choices, and one that lists pages of rare ones.

    Each control is named after its field in Settings.
    """

    def __init__(self, store: Store, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Settings"))
        self._store = store
        self._refreshers: list[Callable[[], None]] = []
        self._tabs = QTabWidget()
        self._topics, self._pages = QListWidget(), QStackedWidget()
        self._add_look_tab()
        self._add_chips_tab()
        self._add_words_tab()
        self._add_more_tab()
        kind = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kind.Close | kind.RestoreDefaults)
        buttons.rejected.connect(self.close)
        # Qt's own German for this button reads as "Preferences".
        buttons.button(kind.RestoreDefaults).setText(tr("Restore Defaults"))
        buttons.button(kind.RestoreDefaults).clicked.connect(self._restore_defaults)
        layout = QVBoxLayout(self)
        layout.addWidget(self._tabs)
        layout.addWidget(buttons)
        buttons.button(kind.Close).setDefault(True)
        store.changed.connect(self._refresh)
        self._refresh()
        size_in_lines(self, 48, 25)

    def download_model(self) -> None:
        """Shows the neural model's page, which is the last of all, and starts the download."""
        self._tabs.setCurrentIndex(self._tabs.count() - 1)
        self._topics.setCurrentRow(self._topics.count() - 1)
        self.neural_panel.download()

    def _add_look_tab(self) -> None:
        self._tabs.addTab(self._new_form(), tr("Look"))
        self._choice("theme", tr("&Theme"))
        # Qt's own font box writes each name in its font, and some of those cannot be read.
        fonts = QComboBox()
        fonts.setObjectName("font_family")
        fonts.addItem(tr("Like the system"), "")
        families = (
            each for each in QFontDatabase.families() if not QFontDatabase.isPrivateFamily(each)
        )
        # Qt adds the maker in brackets when two fonts have one name.
        for family in dict.fromkeys(each.partition(" [")[0] for each in families):
            fonts.addItem(family, family)
        fonts.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        fonts.currentIndexChanged.connect(
            lambda: self._store.change(font_family=fonts.currentData())
        )

        def show_font() -> None:
            family = self._store.settings.font_family.partition(" [")[0]
            fonts.setCurrentIndex(max(fonts.findData(family), 0))

        self._follow(fonts, show_font)
        self._form.addRow(tr("&Font"), fonts)
        self._slider(
            "font_size", tr("&Size"), 1, lambda size: tr("{number} pt").format(number=size)
        )
        self._slider("line_spacing", tr("&Line spacing"), 10, lambda share: number(share / 100, 1))

    def _add_chips_tab(self) -> None:
        self._tabs.addTab(self._new_form(), tr("Chips"))
        self._choice("placement", tr("&Where"))
        self._slider("chip_count", tr("How &many"), 1, str)
        self._slider("chip_size", tr("Si&ze"), 10, percent)
        self._choice("number_keys", tr("&Keys that take chips"))

    def _add_words_tab(self) -> None:
        self._tabs.addTab(self._new_form(), tr("Words"))
        self._check("underline", tr("&Underline mistakes"))
        self._check("learning", tr("&Learn from what I type and keep"))
        self._check("school", tr("For &school: never suggest explicit words"))
        self._check(
            "mark_other_spelling", tr("In English, underline the &other country’s spelling")
        )

    def _add_more_tab(self) -> None:
        self._add_typing_page()
        self._add_timing_page()
        self._add_access_page()
        self._add_anywhere_page()
        self._add_neural_page()
        topics = self._topics
        topics.setObjectName("topics")
        topics.setAccessibleName(tr("More"))
        topics.ensurePolished()
        topics.setFixedWidth(topics.sizeHintForColumn(0) + 2 * self.fontMetrics().height())
        topics.currentRowChanged.connect(self._pages.setCurrentIndex)
        topics.setCurrentRow(0)
        tab = QWidget()
        layout = QHBoxLayout(tab)
        layout.setContentsMargins(0, 12, 0, 0)
        layout.addWidget(topics)
        layout.addWidget(self._pages)
        self._tabs.addTab(tab, tr("More"))

    def _add_typing_page(self) -> None:
        self._add_page(tr("Typing"))
        self._check("tab_accepts", tr("&Tab takes the first chip"))
        self._check("auto_space", tr("Add a &space after a chip"))
        self._check("auto_capitals", tr("C&apitals at the start of a sentence"))
        self._check("capitalize_typed", tr("Capitals on the &letters that I type, too"))

    def _add_timing_page(self) -> None:
        self._add_page(tr("When chips show"))
        self._choice("timing", tr("W&hen"))
        self._slider("pause", tr("After a &pause"), 100, _pause)
        self._choice("toggle_key", tr("Suggestions &on or off"))
        self._check("skip_passed", tr("Do not &repeat words that I have passed over"))

    def _add_access_page(self) -> None:
        self._add_page(tr("Accessibility"))
        self._slider("dwell", tr("Choose by &resting for"), 200, _seconds_or_off)
        self._slider("scan", tr("&Scan, with steps of"), 200, _seconds_or_off)
        self._choice("scan_key", tr("The s&witch sends"))
        self._check("announce", tr("&Announce chips to a screen reader"))

    def _add_anywhere_page(self) -> None:
        self._add_page(tr("Other programs"))
        self._choice("pad_key", tr("&Key for the pad"))
        learning = self._check(
            "learn_elsewhere", tr("Let the input method &learn from what I type")
        )
        learning.setEnabled(sys.platform == "linux")
        self._form.addRow(AnywherePanel())

    def _add_neural_page(self) -> None:
        self._add_page(tr("Better suggestions"))
        switch = self._check("neural", tr("&Sharpen English suggestions with the neural model"))

        def enable() -> None:
            is_ready = runtime.is_installed() and bool(neural_store.stored(paths.neural_dir()))
            switch.setEnabled(is_ready or self._store.settings.neural)

        self._follow(switch, enable)
        self.neural_panel = NeuralPanel(self)
        self.neural_panel.arrived.connect(self._use_new_model)
        self.neural_panel.ended.connect(enable)
        self._form.addRow(self.neural_panel)

    def _use_new_model(self, is_fast_enough: bool) -> None:
        # Off first, so that a model that had failed is started again.
        self._store.change(neural=False)
        self._store.change(neural=is_fast_enough)

    def _add_page(self, title: str) -> None:
        self._topics.addItem(title)
        self._pages.addWidget(self._new_form())

    def _new_form(self) -> QWidget:
        """Begins the form that the next controls go into."""
        page = QWidget()
        self._form = form(page)
        self._form.setVerticalSpacing(16)
        self._form.setContentsMargins(20, 16, 20, 16)
        return scrolling(page)

    def _check(self, name: str, label: str) -> QCheckBox:
        box = QCheckBox(label)
        box.setObjectName(name)
        box.toggled.connect(lambda is_on: self._store.change(**{name: is_on}))
        self._follow(box, lambda: box.setChecked(getattr(self._store.settings, name)))
        self._form.addRow(box)
        return box

    def _choice(self, name: str, label: str) -> None:
        values = list(choice_labels()[name])
        box = QComboBox()
        box.setObjectName(name)
        box.addItems(list(choice_labels()[name].values()))
        box.currentIndexChanged.connect(lambda index: self._store.change(**{name: values[index]}))
        self._follow(
            box, lambda: box.setCurrentIndex(values.index(getattr(self._store.settings, name)))
        )
        self._form.addRow(label, box)

    def _slider(self, name: str, label: str, step: int, describe: Callable[[int], str]) -> None:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setObjectName(name)
        slider.setSingleStep(step)
        slider.setRange(*RANGES[name])
        # A click beside the handle moves it a tenth of the way, so few clicks cross the range.
        slider.setPageStep(step * max((slider.maximum() - slider.minimum()) // step // 10, 1))
        slider.setAccessibleName(label.replace("&", ""))
        slider.valueChanged.connect(
            lambda value: self._store.change(**{name: round(value / step) * step})
        )
        shown = plain_label()
        shown.setMinimumWidth(self.fontMetrics().horizontalAdvance(f"{_pause(0)} "))

        def show_value() -> None:
            slider.setValue(getattr(self._store.settings, name))
            shown.setText(describe(slider.value()))

        self._follow(slider, show_value)
        row = QHBoxLayout()
        row.setSpacing(12)
        row.addWidget(slider, 1)
        row.addWidget(shown)
        caption = QLabel(label)
        caption.setBuddy(slider)
        self._form.addRow(caption, row)

    def _follow(self, widget: QWidget, show_setting: Callable[[], None]) -> None:
        def refresh() -> None:
            with QSignalBlocker(widget):
                show_setting()

        self._refreshers.append(refresh)

    def _refresh(self) -> None:
        for refresh in self._refreshers:
            refresh()

    def _restore_defaults(self) -> None:
        defaults = asdict(Settings())
        self._store.change(**{name: defaults[name] for name in defaults if name not in _NOT_RESET})


def _seconds_or_off(milliseconds: int) -> str:
    return _pause(milliseconds) if milliseconds else tr("Off")


def _pause(milliseconds: int) -> str:
    seconds = tr("{number} s").format(number=number(milliseconds / 1000, 1))
    return seconds if milliseconds else tr("At once")
