"""The libraries that run the model: whether they are there, installing them, and loading them."""

import os
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from importlib.util import find_spec
from pathlib import Path

from nwp_desktop.engine.neural.errors import CURE, NeuralError
from nwp_desktop.engine.processes import NO_WINDOW, is_frozen

REQUIREMENTS = {
    "filelock": "4.7",
    "huggingface_hub": "2.10",
    "ml_dtypes": "0.7",
    "onnx": "1.24",
    "onnxruntime": "1.32",
    "safetensors": "0.8",
    "tokenizers": "1.0",
}
"""Each library's oldest version that is tested. A test compares these with the `neural` extra."""

_USUAL_LINES = 80
"""About how many lines pip prints, which is the only measure of its progress that it gives."""
_CPP_LIBRARIES = ("msvcp140.dll", "msvcp140_1.dll")


def is_installed() -> bool:
    invalidate_caches()  # Another process may have installed them since this one started.
    return all(map(find_spec, REQUIREMENTS))


def can_install() -> bool:
    """Whether nwp runs in a virtual environment with pip. It never changes the system's Python."""
    return not is_frozen() and sys.prefix != sys.base_prefix and find_spec("pip") is not None


def needs_installing() -> bool:
    """Whether a library is missing, or pip was cut off while it wrote one."""
    from importlib.metadata import distributions

    recorded = (
        any(each.read_text("RECORD") for each in distributions(name=name)) for name in REQUIREMENTS
    )
    return not is_installed() or (can_install() and not all(recorded))


def is_within_reach() -> bool:
    return is_installed() or can_install()


def install_hint() -> str:
    """What to do when the libraries are missing."""
    if is_frozen():
        return "A part of nwp that runs the neural model is missing. Install nwp again."
    if can_install():
        return f"The neural model's libraries are not on this computer yet. {CURE}"
    return (
        "The neural model needs libraries that nwp cannot add to this Python. "
        "Start nwp with start.py, or install it with its neural extra."
    )


def require() -> None:
    if not is_installed():
        raise NeuralError(install_hint())


def install(progress: Callable[[int, int], None]) -> None:
    """Installs the libraries into the running environment. `progress` may raise to cancel.

    pip is never killed, as that could leave a library half written. It downloads everything before
    it changes anything, and stops when it next prints to a closed pipe. So a cancelled pip either
    installs nothing or finishes.
    """
    from importlib.metadata import version

    if not can_install():
        raise NeuralError(install_hint())
    command = [
        *(sys.executable, "-P", "-u", "-m", "pip", "install", "--no-input", "--retries=2"),
        *("--disable-pip-version-check", "--only-binary=:all:"),
        *(f"{name}>={oldest}" for name, oldest in REQUIREMENTS.items()),
        f"numpy=={version('numpy')}",  # The editor has it loaded, so it must not be replaced.
    ]
    progress(0, _USUAL_LINES)
    pip = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        creationflags=NO_WINDOW,
    )
    assert pip.stdout
    lines = []
    with pip.stdout:
        for line in pip.stdout:
            lines.append(line.strip())
            progress(min(len(lines), _USUAL_LINES - 1), _USUAL_LINES)
    if pip.wait() or not is_installed():
        raise NeuralError(_why_pip_failed(lines))


def load() -> None:
    """Imports ONNX Runtime, with its telemetry off. Call this before importing it anywhere."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    has_cpp_libraries = _load_cpp_libraries()
    try:
        import_module("onnxruntime")
    except ImportError as error:
        if not has_cpp_libraries:
            raise NeuralError(
                "The neural model needs Microsoft's Visual C++ Redistributable (MSVCP140.dll). "
                "Install it from microsoft.com, and try again."
            ) from error
        raise NeuralError(f"The neural model's libraries could not be loaded ({error}).") from error


def _load_cpp_libraries() -> bool:
    """Loads Microsoft's C++ libraries, which a new Windows lacks. Qt's wheels carry a copy."""
    if sys.platform == "win32":
        import ctypes

        qt = find_spec("shiboken6")
        for name in _CPP_LIBRARIES:
            copy = Path(qt.origin).with_name(name) if qt and qt.origin else None
            try:
                ctypes.WinDLL(str(copy) if copy and copy.exists() else name)
            except OSError:
                return False
    return True


def _why_pip_failed(lines: list[str]) -> str:
    errors = [line.removeprefix("ERROR: ") for line in lines if line.startswith("ERROR: ")]
    detail = (errors or lines or ["pip stopped"])[-1]
    if any("Retrying" in line for line in lines) and "No matching distribution" in detail:
        return (
            "The neural model's libraries could not be downloaded. "
            "Check the connection, and try again."
        )
    if "No matching distribution" in detail:
        return (
            "The neural model's libraries were not found for this computer. "
            f"On a newer Python, try Python 3.14. ({detail})"
        )
    return (
        "The neural model's libraries could not be installed. "
        f"Check the connection and the free disk space, and try again. ({detail})"
    )
