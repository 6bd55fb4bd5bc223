"""Packs the frozen nwp as a .deb, which installs it in /opt/nwp."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from project import (
    LICENCES,
    PROJECT,
    PYTHON_VERSION,
    ROOT,
    VERSION,
    BuildError,
    install_requirements,
    require,
    run,
)

_CONTROL = """\
Package: nwp
Version: {version}
Architecture: {architecture}
Maintainer: The nwp contributors
Installed-Size: {kibibytes}
Depends: {libraries}, ca-certificates, libx11-data
Recommends: speech-dispatcher, speech-dispatcher-espeak-ng
Suggests: ibus
Section: editors
Priority: optional
Description: {summary}
 nwp saves about half of your key presses, checks your spelling and learns how
 you write. It writes English, Spanish, French, German, Portuguese and Italian,
 and its suggestions work in other programs too. What you write stays on your
 computer.
"""
# Qt uses this plugin on desktops that have GTK, and manages without it on the others.
_OPTIONAL = "libqgtk3.so"


def require_tools() -> None:
    if sys.platform != "linux":
        raise BuildError("The .deb can be built only on Debian or a system based on it.")
    require(
        {
            "dpkg-deb": "build on Debian or a system based on it",
            "dpkg-shlibdeps": "sudo apt install dpkg-dev",
            "objdump": "sudo apt install binutils",
            "micromamba": "see mamba.readthedocs.io",
        }
    )


def set_up_python(folder: Path) -> Path:
    """Debian's own Python is too old, and conda's records the licence of each of its libraries."""
    if not folder.exists():
        # OpenSSL reads its settings from the folder that it was set up for. That must not be a
        # temporary one, which any user of the writer's computer could make and fill.
        places = ("--prefix", folder, "--relocate-prefix", "/opt/nwp")
        options = ("--yes", "--quiet", "--channel", "conda-forge")
        run("micromamba", "create", *options, *places, f"python={PYTHON_VERSION}", "pip")
    return install_requirements(folder / "bin" / "python")


def pack(work: Path, output: Path, quick: bool) -> Path:
    # dpkg-shlibdeps expects the layout of a source package.
    shutil.rmtree(work / "debian", ignore_errors=True)
    tree = work / "debian" / "nwp"
    (tree / "DEBIAN").mkdir(parents=True)
    (work / "debian" / "control").write_text("Source: nwp\n\nPackage: nwp\nArchitecture: any\n")
    _lay_out(work, tree)
    files = [path for path in tree.rglob("*") if path.is_file() and not path.is_symlink()]
    architecture = _printed("dpkg", "--print-architecture")
    control = _CONTROL.format(
        version=VERSION,
        architecture=architecture,
        kibibytes=sum(path.stat().st_size // 1024 + 1 for path in files),
        libraries=_system_libraries(work, tree, files),
        summary=PROJECT["description"].removeprefix("An "),
    )
    (tree / "DEBIAN" / "control").write_text(control)
    run("chmod", "-R", "u=rwX,go=rX", tree)  # The builder's umask must not lock users out.
    package = output / f"nwp_{VERSION}_{architecture}.deb"
    compression = ("-Zgzip", "-z1") if quick else ("-Zxz", "-z6")
    run("dpkg-deb", "--root-owner-group", *compression, "--build", tree, package)
    return package


def _lay_out(work: Path, tree: Path) -> None:
    shutil.copytree(work / "nwp", tree / "opt/nwp", symlinks=True, copy_function=os.link)
    copies = {
        "applications/nwp.desktop": work / "analysis/nwp.desktop",
        "applications/nwp-pad.desktop": work / "analysis/nwp-pad.desktop",
        "icons/hicolor/scalable/apps/nwp.svg": ROOT / "resources/nwp_resources/icons/nwp.svg",
        "doc/nwp/copyright": work / "nwp" / LICENCES,
    }
    for name, source in copies.items():
        (tree / "usr/share" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, tree / "usr/share" / name)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/nwp").symlink_to("/opt/nwp/nwp")


def _system_libraries(work: Path, tree: Path, files: list[Path]) -> str:
    """The packages that hold what nwp links to, each with the oldest version that will do."""
    programs = [path for path in files if path.name != _OPTIONAL and _is_program(path)]
    own = [f"-l{folder}" for folder in sorted({path.parent for path in programs})]
    options = ("-O", "--warnings=0", "--ignore-missing-info", f"-S{tree}")
    return _printed("dpkg-shlibdeps", *options, *own, *programs, cwd=work).partition("=")[2]


def _is_program(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _printed(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(list(map(str, command)), cwd=cwd, text=True).strip()
