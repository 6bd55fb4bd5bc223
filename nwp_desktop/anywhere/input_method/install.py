"""Adds the input method to this user's desktop, and takes it away. Neither needs root."""

import ast
import asyncio
import os
import shlex
import shutil
import subprocess
from pathlib import Path
from xml.sax.saxutils import escape

import platformdirs

from nwp_builder.core.errors import NwpError
from nwp_desktop import __version__
from nwp_desktop.anywhere.input_method import bus, protocol
from nwp_desktop.editor import desktop_entry
from nwp_desktop.engine.processes import module_command

_COMPONENT = f"""\
<?xml version="1.0" encoding="utf-8"?>
<component>
  <name>{protocol.COMPONENT}</name>
  <description>{protocol.DESCRIPTION}</description>
  <exec>{{command}}</exec>
  <version>{__version__}</version>
  <author/><license>MIT</license><homepage/><textdomain/>
  <engines>
    <engine>
      <name>{protocol.NAME}</name>
      <longname>{protocol.NAME}</longname>
      <description>{protocol.DESCRIPTION}</description>
      <language>other</language>
      <layout>default</layout>
      <symbol>{protocol.NAME}</symbol>
    </engine>
  </engines>
</component>
"""
_SYSTEM_COMPONENTS = "/usr/share/ibus/component"
# IBus looks in the user's folder only when this variable names it.
_ENVIRONMENT = 'IBUS_COMPONENT_PATH="{folder}:${{IBUS_COMPONENT_PATH:-{system}}}"\n'
_AUTOSTART = "[Desktop Entry]\nType=Application\nName=nwp\nExec={command} input-method\n"
_LISTS = {
    ("org.freedesktop.ibus.general", "preload-engines"): protocol.NAME,
    ("org.gnome.desktop.input-sources", "sources"): ("ibus", protocol.NAME),
}


def install() -> None:
    """Lists the input method, has it start at each login, and starts it now."""
    if not shutil.which("ibus"):
        raise NwpError(bus.NEEDS_IBUS)
    for path, text in _files().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    # IBus would go on using its cached list, which knows nothing of the user's folder.
    folders = f"{_components()}:{os.environ.get('IBUS_COMPONENT_PATH', _SYSTEM_COMPONENTS)}"
    environment = os.environ | {"IBUS_COMPONENT_PATH": ":".join(dict.fromkeys(folders.split(":")))}
    subprocess.run(["ibus", "write-cache"], env=environment, capture_output=True)
    _set_listed(True)
    nowhere = subprocess.DEVNULL
    command = module_command("nwp_desktop.__main__", "input-method")
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True)


def remove() -> None:
    for path in _files():
        path.unlink(missing_ok=True)
    _set_listed(False)
    asyncio.run(bus.stop())


def _components() -> Path:
    return platformdirs.user_data_path() / "ibus" / "component"


def _files() -> dict[Path, str]:
    folder = _components()
    environment = platformdirs.user_config_path() / "environment.d" / "60-nwp-input-method.conf"
    command = shlex.join(module_command("nwp_desktop.anywhere.input_method.launch"))
    return {
        folder / "nwp.xml": _COMPONENT.format(command=escape(command)),
        environment: _ENVIRONMENT.format(folder=folder, system=_SYSTEM_COMPONENTS),
        desktop_entry.input_method_entry(): desktop_entry.filled(_AUTOSTART),
    }


def _set_listed(is_listed: bool) -> None:
    """Changes IBus's and GNOME's lists of input sources, where the desktop has them."""
    for setting, ours in _LISTS.items() if shutil.which("gsettings") else ():
        printed = subprocess.run(["gsettings", "get", *setting], capture_output=True, text=True)
        # An empty list is printed with its type. It stands for the system's keyboard layout,
        # which would be lost if nwp were the only entry.
        if printed.stdout.startswith("["):
            others = [each for each in ast.literal_eval(printed.stdout) if each != ours]
            listed = repr(others + [ours] * is_listed)
            subprocess.run(["gsettings", "set", *setting, listed], capture_output=True)
