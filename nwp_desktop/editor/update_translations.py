"""Brings the translations of the window up to date with its source, and compiles them.

    python -m nwp_desktop.editor.update_translations [CODE ...]

Each nwp_CODE.ts in nwp_resources/translations gains the new strings and loses the unused ones,
and is compiled to the nwp_CODE.qm that the editor loads. A code that has no file yet gets one.
"""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from nwp_desktop.editor.translation import TRANSLATIONS


def extract(catalogues: Sequence[Path]) -> None:
    """Puts the source's strings into these .ts files, and keeps their translations."""
    editor = Path(__file__).parent
    sources = sorted([*editor.rglob("*.py"), *editor.with_name("anywhere").rglob("*.py")])
    options = ["-no-obsolete", "-locations", "none", "-sort-messages", "-source-language", "en"]
    _run("lupdate", *sources, *options, "-ts", *catalogues)


def compile_catalogue(catalogue: Path) -> None:
    _run("lrelease", catalogue)


def _run(tool: str, *arguments: str | Path) -> None:
    # This is what the command pyside6-TOOL does, wherever the installer has put that.
    start = f"from PySide6.scripts.pyside_tool import {tool}; {tool}()"
    subprocess.run([sys.executable, "-c", start, *arguments], check=True)


def main(codes: Sequence[str]) -> None:
    new = (TRANSLATIONS / f"nwp_{code}.ts" for code in codes)
    catalogues = sorted({*TRANSLATIONS.glob("nwp_*.ts"), *new})
    extract(catalogues)
    for catalogue in catalogues:
        compile_catalogue(catalogue)


if __name__ == "__main__":
    main(sys.argv[1:])
