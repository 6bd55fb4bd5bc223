"""Puts nwp's folder on the user's PATH for the Windows installer, and takes it off again.

NSIS could do this itself, but it cuts long strings short, and so would damage a long PATH.
"""

import ntpath
import sys
from pathlib import Path


def changed(path: str, folder: str, is_listed: bool) -> str:
    """`path` with or without the folder, and otherwise letter for letter the same."""
    entries = path.split(";") if path else []
    others = [each for each in entries if _normal(each) != _normal(folder)]
    if not is_listed:
        return ";".join(others)
    return path if others != entries else ";".join([*entries, folder])


def _normal(folder: str) -> str:
    return ntpath.normcase(ntpath.normpath(folder))


def update(is_listed: bool) -> None:
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            try:
                old, kind = winreg.QueryValueEx(key, "Path")
            except FileNotFoundError:
                old, kind = "", winreg.REG_EXPAND_SZ
            if new := changed(old, str(Path(sys.executable).parent), is_listed):
                winreg.SetValueEx(key, "Path", 0, kind, new)
            elif old:
                winreg.DeleteValue(key, "Path")
