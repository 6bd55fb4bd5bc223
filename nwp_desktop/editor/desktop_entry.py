"""Puts the editor in the desktop's menu of programs, for this user."""

import os
import re
import sys
from pathlib import Path

import platformdirs

from nwp_builder.core.errors import NwpError
from nwp_desktop.engine.processes import is_frozen
from nwp_resources import FOLDER

ICON = FOLDER / "icons" / "nwp.svg"

ENTRY = """\
[Desktop Entry]
Type=Application
Name=nwp
GenericName=Text Editor
Comment=Write with word prediction
Exec={command} edit %F
Icon={icon}
Categories=Utility;TextEditor;Accessibility;
MimeType=text/plain;text/markdown;application/vnd.oasis.opendocument.text;\
application/vnd.openxmlformats-officedocument.wordprocessingml.document;
StartupWMClass=nwp
"""


def install() -> Path:
    if is_frozen():
        raise NwpError("The installer has already put nwp in the menu of programs.")
    if sys.platform == "darwin":
        raise NwpError("macOS has no menu of programs to add to. Start the editor with `nwp`.")
    try:
        return _link_in_start_menu() if sys.platform == "win32" else _write_entry()
    except OSError as error:
        raise NwpError(f"Cannot write {error.filename}: {error.strerror}.") from None


def _write_entry() -> Path:
    path = platformdirs.user_data_path() / "applications" / "nwp.desktop"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(filled(ENTRY), encoding="utf-8")
    return path


def input_method_entry() -> Path:
    """The entry that starts the input method at login. It exists while that is installed."""
    return platformdirs.user_config_path() / "autostart" / "nwp-input-method.desktop"


def filled(entry: str) -> str:
    """A desktop entry's text, with the {command} that runs nwp and its {icon} put in."""
    # By the Desktop Entry Specification an argument is quoted, and then every value is escaped.
    program = '"' + re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("%", "%%") + '"'
    command = program if is_frozen() else f"{program} -P -m nwp_desktop"
    return entry.format(command=command, icon=ICON).replace("\\", "\\\\")


def _link_in_start_menu() -> Path:
    import sysconfig

    from PySide6.QtCore import QFile

    link = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs", "nwp.lnk")
    program = Path(sysconfig.get_path("scripts"), "nwp-editor.exe")
    link.unlink(missing_ok=True)
    if not (program.exists() and QFile.link(str(program), str(link))):
        raise NwpError(f"Cannot make a shortcut to {program} in the Start menu.")
    return link
