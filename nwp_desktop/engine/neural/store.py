"""Which model is used, and the folder that holds it once prepared. Imports nothing heavy."""

import hashlib
import json
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from nwp_builder.core.errors import NwpError

REPOSITORY = "HuggingFaceTB/SmolLM2-135M"
REVISION = "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"
SAFETENSORS = "model.safetensors"
TOKENIZER = "tokenizer.json"
PUBLISHED_SIZES = {TOKENIZER: 2_104_556, SAFETENSORS: 269_060_552}
DOWNLOAD_BYTES = sum(PUBLISHED_SIZES.values())

GRAPH = "model.onnx"
WEIGHTS = "weights.bin"
PREPARED = (GRAPH, WEIGHTS, TOKENIZER)
MANIFEST = "manifest.json"
FORMAT = 1

INSTALL_HINT = (
    "The neural model needs the neural extra. "
    f'To add it, run {sys.executable} -m pip install -e ".[neural]" in the folder of nwp.'
)
_EXTRA = ("filelock", "huggingface_hub", "onnx", "onnxruntime", "safetensors", "tokenizers")
_CURE = "Get it in the settings, or run: nwp neural"


class NeuralError(NwpError):
    """The neural model cannot be fetched or used."""


def extra_installed() -> bool:
    return all(map(find_spec, _EXTRA))


def is_ready(folder: Path) -> bool:
    """Whether a whole model is there. Quick: it compares sizes, not contents."""
    try:
        _listed_files(folder)
    except NeuralError:
        return False
    return True


def require(folder: Path) -> None:
    """Raise NeuralError, naming what is missing, unless the model is there and can be run."""
    if not extra_installed():
        raise NeuralError(INSTALL_HINT)
    _listed_files(folder)


def verify(folder: Path) -> None:
    """Raise NeuralError unless every byte is as it was prepared."""
    for name, listed in _listed_files(folder).items():
        if checksum(folder / name) != listed.get("sha256"):
            raise _damaged(folder)


def write_manifest(folder: Path) -> None:
    files = {
        name: {"bytes": (folder / name).stat().st_size, "sha256": checksum(folder / name)}
        for name in PREPARED
    }
    manifest = {"format": FORMAT, "model": REPOSITORY, "revision": REVISION, "files": files}
    (folder / MANIFEST).write_text(json.dumps(manifest, indent=2), "utf-8")


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _listed_files(folder: Path) -> dict[str, Any]:
    try:
        if not (folder / MANIFEST).exists():
            raise NeuralError(f"The neural model is not on this computer yet. {_CURE}")
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] > FORMAT:
            raise NeuralError(f"The neural model was prepared by a newer nwp. {_CURE}")
        files = {name: manifest["files"][name] for name in PREPARED}
        if any((folder / name).stat().st_size != files[name]["bytes"] for name in files):
            raise _damaged(folder)
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise _damaged(folder) from error
    return files


def _damaged(folder: Path) -> NeuralError:
    return NeuralError(f"The neural model in {folder} is damaged. {_CURE}")
