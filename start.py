#!/usr/bin/env python3
"""Sets nwp up in .venv beside this file, the first time, and runs it.

python3 start.py [ARGUMENTS OF nwp]
python3 start.py test [ARGUMENTS OF pytest]
"""

import hashlib
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 14)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

_FAILED = "Setting up failed; the cause is above. Run this again once it is put right."
_ON_ARM = (
    "\npyarrow has no wheel for Windows on ARM. Delete the .venv folder and use Python for x64, "
    "which Windows 11 runs too."
)


def set_up(target: str) -> None:
    """Installs only when pyproject.toml or the folder has changed, so later starts are offline."""
    stamp = VENV / f"installed{target}"
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == state:
        return
    print("Setting up nwp. This needs the network once, and takes a minute.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--quiet"]
    # On an older system, an older wheel is better than a newer release that must be compiled.
    install = [*pip, "install", "--prefer-binary", "--editable", target]
    commands = [install]
    if not _can_keep_environment():
        commands.insert(0, [sys.executable, "-m", "venv", "--clear", str(VENV)])
    elif any(VENV.glob("**/site-packages/nwp-*.dist-info")):
        # Version 0.1.0 was installed as "nwp", which owns the same command as "nwp-desktop".
        commands.insert(0, [*pip, "uninstall", "--yes", "nwp"])
    # pip compiles what it copies, but not a clone's own modules.
    compiling = [str(PYTHON), "-m", "compileall", "-q", "nwp_desktop", "builder", "resources"]
    for command in commands:
        if subprocess.call(command, cwd=ROOT):
            sys.exit(_FAILED + (_ON_ARM if sysconfig.get_platform() == "win-arm64" else ""))
    subprocess.call(compiling, cwd=ROOT)
    stamp.write_text(state)


def _can_keep_environment() -> bool:
    """False if there is none, if making it was cut off, or if its Python is too old."""
    check = f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    if not PYTHON.exists():
        return False
    return subprocess.call([str(PYTHON), "-c", check], stderr=subprocess.DEVNULL) == 0


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        oldest = ".".join(map(str, OLDEST_PYTHON))
        sys.exit(f"nwp needs Python {oldest} or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        set_up(".[test]")
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    set_up(".")
    command = [str(PYTHON), "-P", "-m", "nwp_desktop", *arguments]
    if os.name != "nt":  # There, exec would return to the prompt at once.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
