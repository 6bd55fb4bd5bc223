"""The folder that holds the prepared model. This module imports nothing heavy.

A manifest names the subfolder with the model's files. A new model gets a new subfolder, because
Windows does not let a file be replaced while a running model has it mapped. In format 1, the
files lie beside the manifest.
"""

import hashlib
import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from nwp_desktop.engine.neural import runtime
from nwp_desktop.engine.neural.catalogue import MODELS, TOKENIZER
from nwp_desktop.engine.neural.errors import CURE, NeuralError

GRAPH = "model.onnx"
WEIGHTS = "weights.bin"
PREPARED = (GRAPH, TOKENIZER, WEIGHTS)
MANIFEST = "manifest.json"
STAGING = "unfinished"
LOCK = "fetch.lock"
FORMAT = 2
_SUBFOLDERS = "model-" + 8 * "[0-9a-f]"


class StoredModel(NamedTuple):
    """A prepared model: its size's name, the folder with its files, and their checksums."""

    size: str
    files: Path
    checksums: dict[str, str]


def stored(folder: Path) -> StoredModel | None:
    """The model in the folder, if a whole one is there. It compares lengths, not contents."""
    try:
        return _read_manifest(folder)
    except NeuralError:
        return None


def require(folder: Path) -> None:
    """Raises NeuralError, naming what is missing, unless the model is there and can be run."""
    runtime.require()
    _read_manifest(folder)


def verify(folder: Path) -> Path:
    """Returns the folder with the model's files, if every byte is as it was prepared."""
    model = _read_manifest(folder)
    if any(checksum(model.files / name) != model.checksums[name] for name in PREPARED):
        raise _damaged(folder)
    return model.files


def adopt(folder: Path, prepared: Path, size: str) -> None:
    """Makes the files in `prepared` the folder's model, in one step. The caller holds the lock."""
    files = {
        name: {"bytes": (prepared / name).stat().st_size, "sha256": checksum(prepared / name)}
        for name in PREPARED
    }
    subfolder = prepared.rename(folder / f"model-{uuid4().hex[:8]}")
    manifest = {
        "format": FORMAT,
        "model": MODELS[size].repository,
        "revision": MODELS[size].revision,
        "folder": subfolder.name,
        "files": files,
    }
    staged = folder / STAGING / MANIFEST
    staged.write_text(json.dumps(manifest, indent=2), "utf-8")
    staged.replace(folder / MANIFEST)


def tidy(folder: Path) -> None:
    """Removes what a killed fetch or a replaced model has left, unless a fetch is running."""
    if _leftovers(folder) and runtime.is_installed():
        from filelock import FileLock

        with suppress(OSError), FileLock(folder / LOCK, blocking=False):  # Timeout is an OSError.
            remove_leftovers(folder)


def remove_leftovers(folder: Path) -> None:
    """The caller holds the lock. A file that is still in use stays until the next time."""
    for path in _leftovers(folder):
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        else:
            with suppress(OSError):
                path.unlink()


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _leftovers(folder: Path) -> list[Path]:
    found = list(folder.glob(STAGING))
    if model := stored(folder):
        found += [path for path in folder.glob(_SUBFOLDERS) if path != model.files]
        if model.files != folder and (folder / WEIGHTS).exists():
            found += [folder / name for name in PREPARED]
    return found


def _read_manifest(folder: Path) -> StoredModel:
    try:
        if not (folder / MANIFEST).exists():
            raise NeuralError(f"The neural model is not on this computer yet. {CURE}")
        manifest: dict[str, Any] = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] > FORMAT:
            raise NeuralError(f"The neural model was prepared by a newer nwp. {CURE}")
        size = {model.repository: size for size, model in MODELS.items()}[manifest["model"]]
        files, listed = folder / manifest.get("folder", ""), manifest["files"]
        if any((files / name).stat().st_size != listed[name]["bytes"] for name in PREPARED):
            raise _damaged(folder)
        return StoredModel(size, files, {name: listed[name]["sha256"] for name in PREPARED})
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise _damaged(folder) from error


def _damaged(folder: Path) -> NeuralError:
    return NeuralError(f"The neural model in {folder} is damaged. {CURE}")
