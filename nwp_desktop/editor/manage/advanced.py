"""The settings of a build that most writers never need."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QLineEdit,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from nwp_builder.core.metadata import HIGHEST_ORDER
from nwp_builder.options import BuildOptions
from nwp_builder.sources.options import ReadOptions
from nwp_desktop.editor.files.text_file import encoding_labels
from nwp_desktop.editor.manage.dialog_widgets import form
from nwp_desktop.editor.manage.model_summary import method_names
from nwp_desktop.editor.manage.source_list import SourceList
from nwp_desktop.editor.translation import tr

# A tenth is set aside for the comparison and the mixing weight, and then put back.
_DEFAULTS = vars(BuildOptions(held_out=0.1, refit=True)) | vars(ReadOptions())
_METHOD_OF_SETTING = {"factor": "stupid-backoff", "min_context": "backoff", "k": "add-k"}
_MOST = 2_000_000_000
_CHOOSE = "choose"


class Advanced(QTabWidget):
    """Tabs with the options of `nwp build`."""

    def __init__(self, sources: SourceList) -> None:
        super().__init__()
        self.setAccessibleName(tr("Advanced settings"))
        self.tabBar().setAccessibleName(tr("Advanced settings"))
        self._readers: dict[str, Callable[[], Any]] = {}
        self._add_text_tab(sources)
        self._add_reading_tab()
        self._add_method_tab()
        self._add_size_tab()
        self._add_test_tab()

    def values(self, kind: type[BuildOptions | ReadOptions]) -> dict[str, Any]:
        """Those fields of `kind` that are set here, fit for JSON."""
        names = (field.name for field in fields(kind))
        return {name: self._readers[name]() for name in names if name in self._readers}

    def _add_text_tab(self, sources: SourceList) -> None:
        self._add_tab(tr("Text"))
        weight = _decimal(0.01, 1000, 2)
        weight.setObjectName("weight")
        weight.setPrefix("× ")
        weight.setSingleStep(1)
        weight.setToolTip(tr("Select files or folders in the list, to make them count for more"))
        weight.valueChanged.connect(sources.weigh_selected)
        self._form.addRow(tr("Weight of selected files"), weight)

        def follow_selection() -> None:
            selected = sources.selected_weight()
            weight.setEnabled(selected is not None)
            with QSignalBlocker(weight):
                weight.setValue(selected or 1)

        sources.itemSelectionChanged.connect(follow_selection)
        follow_selection()
        self._add_block_list()
        self._percent("sample", tr("Share of lines to use"), 0.1, 100)
        self._check("letters_only", tr("Drop capitals, punctuation and numbers"))

    def _add_block_list(self) -> None:
        shipped = str(_DEFAULTS["block_list"])
        choices = {
            shipped: tr("Offensive words"),
            None: tr("Nothing"),
            _CHOOSE: tr("Words in a file…"),
        }
        box = self._choice("block_list", tr("Leave out"), choices)

        def choose_file() -> None:
            if box.currentData() == _CHOOSE:
                name, _ = QFileDialog.getOpenFileName(
                    self, tr("Words to Leave Out"), str(Path.home())
                )
                if name:
                    box.insertItem(box.count() - 1, Path(name).name, name)
                box.setCurrentIndex(box.count() - 2 if name else 0)

        box.activated.connect(choose_file)

    def _add_reading_tab(self) -> None:
        self._add_tab(tr("Reading", "of files"))
        lines = {
            "auto": tr("Automatic"),
            "wrapped": tr("Run on as paragraphs"),
            "messages": tr("Are one message each"),
        }
        self._choice("lines", tr("Lines"), lines)
        self._choice("encoding", tr("Encoding"), {None: tr("Automatic"), **encoding_labels()})
        self._globs("include", tr("In folders, read only"), tr("such as *.docx; *.txt"))
        self._globs("exclude", tr("In folders, skip"), tr("such as draft*"))

    def _add_method_tab(self) -> None:
        self._add_tab(tr("Method"))
        method = self._choice("method", tr("Method"), method_names())
        self._whole("order", tr("Longest phrase, in words"), 1, HIGHEST_ORDER)
        self._whole("min_context", tr("Trust a phrase seen"), 1, _MOST).setSuffix(" ×")
        for name, label, box in (
            ("factor", tr("Worth of a shorter phrase"), _decimal(0.001, 1, 3)),
            ("k", tr("Added to each count (k)"), _decimal(0, 1000, 4)),
        ):
            box.setValue(_DEFAULTS[name])
            self._add(name, label, box, box.value)
        layout = self._form

        def follow_method() -> None:
            for name, owner in _METHOD_OF_SETTING.items():
                if box := self.findChild(QWidget, name):
                    layout.setRowVisible(box, owner == method.currentData())

        method.currentIndexChanged.connect(follow_method)
        follow_method()

    def _add_size_tab(self) -> None:
        self._add_tab(tr("Size"))
        for name, label, zero, step in (
            ("min_count", tr("Keep phrases seen at least"), tr("Automatic"), 1),
            ("max_ngrams", tr("Most words and phrases"), tr("No limit"), 100_000),
            ("max_words", tr("Most different words"), tr("No limit"), 10_000),
            ("max_per_context", tr("Most words after a phrase"), tr("No limit"), 1),
        ):
            box = self._whole(name, label, 0, _MOST)
            box.setSpecialValueText(zero)
            box.setSingleStep(step)

    def _add_test_tab(self) -> None:
        self._add_tab(tr("Test"))
        self._percent("held_out", tr("Set aside for the test"), 0, 90).setSpecialValueText(
            tr("No test")
        )
        self._check("refit", tr("Put that text back afterwards"))
        self._whole("seed", tr("Seed for picking lines"), 0, _MOST)

    def _add_tab(self, title: str) -> None:
        tab = QWidget()
        self._form = form(tab)
        self.addTab(tab, title)

    def _add(self, name: str, label: str, widget: QWidget, read: Callable[[], Any]) -> None:
        self._readers[name] = read
        widget.setObjectName(name)
        widget.setAccessibleName(label)
        self._form.addRow(label, widget)

    def _choice(self, name: str, label: str, choices: Mapping[Any, str]) -> QComboBox:
        """The first choice is the default."""
        box = QComboBox()
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for value, text in choices.items():
            box.addItem(text, value)
        self._add(name, label, box, box.currentData)
        return box

    def _whole(self, name: str, label: str, lowest: int, highest: int) -> QSpinBox:
        box = QSpinBox(minimum=lowest, maximum=highest)
        box.setGroupSeparatorShown(True)
        box.setValue(_DEFAULTS[name] or 0)
        self._add(name, label, box, box.value)
        return box

    def _percent(self, name: str, label: str, lowest: float, highest: float) -> QDoubleSpinBox:
        box = _decimal(lowest, highest, 1)
        box.setSuffix(tr("{number}%").format(number=""))
        box.setSingleStep(5)
        box.setValue(100 * _DEFAULTS[name])
        self._add(name, label, box, lambda: round(box.value() / 100, 3))
        return box

    def _check(self, name: str, label: str) -> None:
        box = QCheckBox(label)
        box.setObjectName(name)
        box.setChecked(_DEFAULTS[name])
        self._readers[name] = box.isChecked
        self._form.addRow(box)

    def _globs(self, name: str, label: str, example: str) -> None:
        box = QLineEdit(placeholderText=example)
        box.setAcceptDrops(False)

        def read() -> list[str]:
            return [*filter(None, map(str.strip, box.text().replace(",", ";").split(";")))]

        self._add(name, label, box, read)


def _decimal(lowest: float, highest: float, decimals: int) -> QDoubleSpinBox:
    return QDoubleSpinBox(decimals=decimals, minimum=lowest, maximum=highest, singleStep=0.1)
