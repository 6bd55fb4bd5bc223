"""Message boxes that wait for an answer. Their text is always plain, never markup."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from nwp_desktop.editor.translation import tr

Role = QMessageBox.ButtonRole


def choose(parent: QWidget, text: str, buttons: Mapping[Role, str]) -> Role:
    """Asks a question, and returns the role of the button pressed. The first is the default."""
    box = QMessageBox(parent)
    box.setWindowTitle("nwp")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setWindowModality(Qt.WindowModality.WindowModal)
    added = [box.addButton(label, role) for role, label in buttons.items()]
    box.setDefaultButton(added[0])
    box.exec()
    box.deleteLater()
    pressed = box.clickedButton()
    return box.buttonRole(pressed) if pressed else Role.RejectRole


def confirm(parent: QWidget, question: str, label: str) -> bool:
    """Asks before something that cannot be undone. Cancel is the default, so Enter is safe."""
    buttons = {Role.RejectRole: tr("Cancel"), Role.AcceptRole: label}
    return choose(parent, question, buttons) == Role.AcceptRole


def tell(parent: QWidget, text: str) -> None:
    choose(parent, text, {Role.AcceptRole: tr("OK")})
