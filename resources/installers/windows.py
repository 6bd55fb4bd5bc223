"""Packs the frozen nwp as a Windows installer. On Linux, the freezing is done under Wine."""

import sys
from pathlib import Path, PureWindowsPath

from project import (
    HERE,
    MANUAL_FOLDER,
    PYTHON_VERSION,
    REQUIREMENTS,
    ROOT,
    VERSION,
    install_requirements,
    require,
    run,
)


def require_tools() -> None:
    if sys.platform == "win32":
        require({"makensis": "install NSIS, and add its folder to PATH", "py": "see python.org"})
    else:
        require(
            {
                "makensis": "sudo apt install nsis",
                "wine": "sudo apt install wine wine64",
                "xvfb-run": "sudo apt install xvfb xauth",
                "x86_64-w64-mingw32-ld": "sudo apt install binutils-mingw-w64-x86-64",
                "micromamba": "see mamba.readthedocs.io",
            }
        )


def set_up_python(folder: Path) -> Path:
    if sys.platform == "win32":
        run("py", f"-{PYTHON_VERSION}", "-m", "venv", folder)
        return install_requirements(folder / "Scripts" / "python.exe")
    run(ROOT / ".ci" / "wine-python", folder, *REQUIREMENTS)
    return folder / "python"


def pack(work: Path, output: Path, quick: bool) -> Path:
    (work / "remove.nsh").write_text(removal(work / "nwp"), encoding="utf-8-sig")
    installer = output / f"nwp-{VERSION}-setup.exe"
    values = {
        "VERSION": VERSION,
        "WORK": work,
        "INSTALLER": installer,
        "COMPRESSOR": "zlib" if quick else "lzma",
        "MANUAL_FOLDER": MANUAL_FOLDER,
    }
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "nwp.nsi")
    return installer


def removal(folder: Path) -> str:
    """NSIS commands that delete each file by name, and each folder only if it is then empty."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)
