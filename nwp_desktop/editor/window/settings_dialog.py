"""All the settings. Each applies as soon as it is changed."""

from collections.abc import Callable
from dataclasses import asdict

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFontComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QSlider,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from nwp_desktop.editor import speech
from nwp_desktop.editor.manage.neural_panel import NeuralPanel
from nwp_desktop.editor.page.page import text_font
from nwp_desktop.editor.settings import CHOICES, RANGES, Settings, Store
from nwp_desktop.editor.widgets import having, plain_label
from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import store as neural_store

_NOT_RESET = ("databases", "learning", "neural")


class SettingsDialog(QDialog):
    def __init__(self, store: Store, parent: QWidget) -> None:
        super().__init__(parent)
        having(self, windowTitle="Settings")
        self._store = store
        self._refreshers: list[Callable[[], None]] = []
        self._tabs = QTabWidget()
        self._add_chips_tab()
        self._add_typing_tab()
        self._add_look_tab()
        self._add_neural_tab()
        kind = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kind.Close | kind.RestoreDefaults)
        buttons.rejected.connect(self.close)
        buttons.button(kind.RestoreDefaults).clicked.connect(self._restore_defaults)
        layout = QVBoxLayout(self)
        layout.addWidget(self._tabs)
        layout.addWidget(buttons)
        buttons.button(kind.Close).setDefault(True)
        store.changed.connect(self._refresh)
        self._refresh()

    def _add_chips_tab(self) -> None:
        self._add_tab("Chips")
        self._check("suggestions", "Show &suggestions")
        self._choice("placement", "&Where")
        self._slider("chip_count", "How &many", 1, str)
        self._slider("chip_size", "Si&ze", 10, "{}%".format)
        self._choice("timing", "W&hen")
        self._slider(
            "pause", "After a &pause", 100, lambda ms: f"{ms / 1000} s" if ms else "At once"
        )
        self._check("announce", "&Announce them to a screen reader")
        hover = self._check("speak_on_hover", "Read a chip a&loud when I point at it")
        if not speech.is_installed():
            hover.setEnabled(False)
            hover.setText(f"{hover.text()} (needs the speech extra)")

    def _add_typing_tab(self) -> None:
        self._add_tab("Typing")
        self._choice("number_keys", "&Keys that take chips")
        self._check("tab_accepts", "&Tab takes the first chip")
        self._choice("toggle_key", "Suggestions &on or off")
        self._check("auto_space", "Add a &space after a chip")
        self._check("auto_capitals", "C&apitals at the start of a sentence")
        self._check("underline", "&Underline words that no database knows")
        self._check("learning", "&Learn from what I type and keep")

    def _add_look_tab(self) -> None:
        self._add_tab("Look")
        self._choice("theme", "&Theme")
        fonts = having(QFontComboBox(), objectName="font_family", editable=False)
        fonts.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        fonts.currentFontChanged.connect(lambda font: self._store.change(font_family=font.family()))
        self._follow(fonts, lambda: fonts.setCurrentFont(QFont(text_font(self._store.settings))))
        self._form.addRow("&Font", fonts)
        self._slider("font_size", "&Size", 1, "{} pt".format)
        self._slider("line_spacing", "&Line spacing", 10, lambda share: f"{share / 100}")

    def _add_neural_tab(self) -> None:
        self._add_tab("Neural model")
        switch = self._check("neural", "&Sharpen English suggestions with the neural model", True)

        def enable() -> None:
            is_ready = neural_store.extra_installed() and neural_store.is_ready(paths.neural_dir())
            switch.setEnabled(is_ready or self._store.settings.neural)

        self._follow(switch, enable)
        self.neural_panel = NeuralPanel(self)
        self.neural_panel.ready.connect(self._use_new_model)
        self._form.addRow(self.neural_panel)

    def _use_new_model(self) -> None:
        # Off first, so that a model that had failed is started again.
        self._store.change(neural=False)
        self._store.change(neural=True)

    def _add_tab(self, title: str) -> None:
        tab = QWidget()
        self._form = QFormLayout(tab, verticalSpacing=12, horizontalSpacing=16)
        self._form.setContentsMargins(20, 20, 20, 20)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._tabs.addTab(tab, title)

    def _check(self, name: str, label: str, is_wide: bool = False) -> QCheckBox:
        box = having(QCheckBox(label), objectName=name)
        box.toggled.connect(lambda is_on: self._store.change(**{name: is_on}))
        self._follow(box, lambda: box.setChecked(getattr(self._store.settings, name)))
        if is_wide:
            self._form.addRow(box)
        else:
            self._form.addRow("", box)
        return box

    def _choice(self, name: str, label: str) -> None:
        values = list(CHOICES[name])
        box = having(QComboBox(), objectName=name)
        box.addItems(list(CHOICES[name].values()))
        box.currentIndexChanged.connect(lambda index: self._store.change(**{name: values[index]}))
        self._follow(
            box, lambda: box.setCurrentIndex(values.index(getattr(self._store.settings, name)))
        )
        self._form.addRow(label, box)

    def _slider(self, name: str, label: str, step: int, describe: Callable[[int], str]) -> None:
        slider = having(
            QSlider(Qt.Orientation.Horizontal), objectName=name, singleStep=step, pageStep=step
        )
        slider.setRange(*RANGES[name])
        slider.setAccessibleName(label.replace("&", ""))
        slider.valueChanged.connect(
            lambda value: self._store.change(**{name: round(value / step) * step})
        )
        shown = plain_label()
        shown.setMinimumWidth(self.fontMetrics().horizontalAdvance("At once "))

        def show_value() -> None:
            slider.setValue(getattr(self._store.settings, name))
            shown.setText(describe(slider.value()))

        self._follow(slider, show_value)
        row = having(QHBoxLayout(), spacing=12)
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
