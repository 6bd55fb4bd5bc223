"""Groups of settings that suit one kind of writer, and the switches for them."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from nwp_desktop.editor.settings import Settings, Store
from nwp_desktop.editor.translation import tr


def _presets() -> list[tuple[str, str, dict[str, object]]]:
    """Each has a name, what it does in the writer's words, and its settings. They can be mixed."""
    return [
        (
            tr("I type slowly"),
            tr("The F keys in the top row take chips in one press. Capitals are automatic."),
            # Digits and arrows would take a chip when the writer means a number or a move.
            {"number_keys": "F", "capitalize_typed": True},
        ),
        (
            tr("I struggle with spelling"),
            tr("The text is larger. With speech installed, chips and words are read aloud."),
            {"font_size": 16, "line_spacing": 180, "speak_on_hover": True, "speak_words": True},
        ),
        (tr("At school"), tr("Explicit words are never suggested."), {"school": True}),
    ]


class Presets(QObject):
    """An action for each preset, which is ticked for as long as all of its settings hold."""

    chosen = Signal(str)
    """With what the preset does."""

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._values: dict[QAction, dict[str, object]] = {}
        for name, effect, values in _presets():
            action = QAction(name, self, checkable=True, toolTip=effect)
            action.triggered.connect(partial(self._switch, action))
            self._values[action] = values
        self.actions = list(self._values)
        store.changed.connect(self._show_settings)
        self._show_settings()

    def _switch(self, action: QAction, *_: object) -> None:
        values = self._values[action]
        defaults = {name: getattr(Settings(), name) for name in values}
        self._store.change(**(values if action.isChecked() else defaults))
        if action.isChecked():
            self.chosen.emit(action.toolTip())

    def _show_settings(self) -> None:
        settings = self._store.settings
        for action, values in self._values.items():
            action.setChecked(all(getattr(settings, name) == values[name] for name in values))
