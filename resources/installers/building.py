"""The steps of a build: set up a Python, freeze nwp with it, check the result, and pack it."""

import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

import debian
import windows
from project import HERE, BuildError, run

LARGEST_MIB = 170


def build(system: str, output: Path, work: Path, quick: bool) -> Path:
    target = {"linux": debian, "windows": windows}[system]
    target.require_tools()
    output.mkdir(parents=True, exist_ok=True)
    work.mkdir(parents=True, exist_ok=True)
    print("Installing nwp's libraries...", flush=True)
    python = target.set_up_python(work / "python")
    print("Freezing nwp...", flush=True)
    folders = ("--distpath", ".", "--workpath", "analysis")
    run(
        python, "-m", "PyInstaller", "-y", "--log-level=WARN", *folders, HERE / "nwp.spec", cwd=work
    )
    print("Checking the frozen nwp...", flush=True)
    run(python, HERE / "smoke.py", "nwp", cwd=work)
    print("Packing...", flush=True)
    installer: Path = target.pack(work, output, quick)
    if not quick and (size := installer.stat().st_size / 2**20) > LARGEST_MIB:
        raise BuildError(f"{installer} is {size:.0f} MiB, and may be {LARGEST_MIB} at most.")
    return installer


def main() -> int:
    parser = ArgumentParser(description="Builds an installer of nwp.")
    parser.add_argument("system", choices=["linux", "windows"])
    parser.add_argument("-o", "--output", metavar="FOLDER", type=Path, required=True)
    parser.add_argument(
        "--work",
        metavar="FOLDER",
        type=Path,
        help="keep the working files here, for the next build",
    )
    parser.add_argument("--quick", action="store_true", help="compress little, for a trial")
    chosen = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory(prefix="nwp-", ignore_cleanup_errors=True) as scratch:
            work = (chosen.work or Path(scratch)).resolve() / chosen.system
            installer = build(chosen.system, chosen.output.resolve(), work, chosen.quick)
    except subprocess.CalledProcessError as error:
        print(f"This failed, for the cause above: {' '.join(error.cmd)}", file=sys.stderr)
        return 1
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"{installer} ({installer.stat().st_size / 2**20:.1f} MiB)")
    return 0
