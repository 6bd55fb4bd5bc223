"""What the steps of a build share: facts about the project, and running other programs."""

import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION: str = re.findall(
    r'__version__ = "(.+)"', (ROOT / "nwp_desktop" / "__init__.py").read_text("utf-8")
)[0]
REQUIREMENTS = [
    *PROJECT["dependencies"],
    *PROJECT["optional-dependencies"]["speech"],
    *PROJECT["optional-dependencies"]["neural"],
    *PROJECT["optional-dependencies"]["installers"],
]
PYTHON_VERSION = (ROOT / ".python-version").read_text("utf-8").strip()
# The Python that starts a build need not have nwp installed.
MANUAL_FOLDER: str = runpy.run_path(str(ROOT / "resources/nwp_resources/__init__.py"))[
    "MANUAL_FOLDER"
]
LICENCES = "nwp-licences.txt"


class BuildError(Exception):
    """A failure whose message says all that is needed."""


def require(tools: dict[str, str]) -> None:
    """Stops unless each program is on PATH. The values say where to get them."""
    missing = [f"  {name}: {source}" for name, source in tools.items() if not shutil.which(name)]
    if missing:
        raise BuildError("\n".join(["The build needs programs that are missing:", *missing]))


def run(*command: str | Path, cwd: Path | None = None) -> None:
    """Passes the output on through a pipe, since Python under Wine cannot write to a file."""
    words = list(map(str, command))
    with subprocess.Popen(
        words, cwd=cwd, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        for line in process.stdout or ():
            sys.stdout.buffer.write(line)
            sys.stdout.buffer.flush()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, words)


def install_requirements(python: Path) -> Path:
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", *REQUIREMENTS)
    return python
