"""The settings' buttons for the pad and the input method. Each runs one of nwp's commands."""

import sys

from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QWidget

from nwp_desktop.editor.desktop_entry import input_method_entry
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.manage.dialog_widgets import button, paragraph, row
from nwp_desktop.editor.translation import tr
from nwp_desktop.editor.widgets import stack
from nwp_desktop.engine.processes import module_command

_MAIN = "nwp_desktop.__main__"


class AnywherePanel(QWidget):
    """Opens the pad and, on Linux, installs or removes the input method."""

    def __init__(self) -> None:
        super().__init__()
        self._process = QProcess(self)
        self._process.finished.connect(self._show_state)
        self.pad = button(tr("&Open the Pad"), self._open_pad)
        self.input_method = button("", self._install_or_remove)
        self.outcome = paragraph()
        layout = stack(self)
        layout.setSpacing(12)
        layout.addLayout(row(self.pad, self.input_method, None))
        layout.addWidget(self.outcome)
        self.input_method.setVisible(sys.platform == "linux")
        self._show_state()

    def _open_pad(self) -> None:
        program, *arguments = module_command(_MAIN, "pad")
        QProcess.startDetached(program, arguments)

    def _install_or_remove(self) -> None:
        if self._process.state() == QProcess.ProcessState.NotRunning:
            option = "--remove" if input_method_entry().exists() else "--install"
            program, *arguments = module_command(_MAIN, "input-method", option)
            self._process.start(program, arguments)

    def _show_state(self, status: int = 0) -> None:
        install, remove = tr("Install the &Input Method"), tr("Remove the &Input Method")
        self.input_method.setText(remove if input_method_entry().exists() else install)
        said = bytes(self._process.readAllStandardError().data()) if status else b""
        self.outcome.setText(
            translated(said.decode(errors="replace").removeprefix("nwp: ").strip())
        )
