"""Gets a published model and prepares it. Only this and `runtime.install` use the network.

As a program, it prints a line of JSON for each step, and may be stopped at any moment.
"""

import hashlib
import json
import os
import shutil
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import pace, runtime, store
from nwp_desktop.engine.neural.catalogue import MODELS, SAFETENSORS, SMALL, TOKENIZER
from nwp_desktop.engine.neural.errors import NeuralError

Progress = Callable[[str, int, int], None]

_DAY_IN_SECONDS = 86_400
_PREPARED_SHARE = 0.62
"""The prepared files' length, as a share of the published ones'."""


def usual_size(folder: Path) -> str:
    """The size to download when none is named: that of the model in the folder, or the small."""
    model = store.stored(folder)
    return model.size if model else SMALL


def fetch(folder: Path, source: Path | None, progress: Progress, size: str | None = None) -> None:
    """Leaves a prepared model in folder, made from the files in source or else from a download.

    progress(stage, done, total) counts steps while "Installing" missing libraries, bytes while
    "Downloading" and layers while "Preparing". It may raise to cancel. A model that is already
    there stays until the new one is whole.
    """
    size = size or (_nearest_size(source) if source else usual_size(folder))
    try:
        if source:
            progress("Checking", 0, 0)
            _check(source, size)
        if runtime.needs_installing():
            runtime.install(partial(progress, "Installing"))
        runtime.load()  # A computer that cannot run the model is spared the download.
        _fetch_alone(folder, source, size, progress)
    except OSError as error:
        raise NeuralError(f"The neural model could not be prepared: {error}") from error


def fingerprint(path: Path) -> str:
    """A checksum. That of JSON ignores layout, since Git on Windows changes line endings."""
    if path.suffix != ".json":
        return store.checksum(path)
    try:
        content = json.dumps(json.loads(path.read_bytes()), sort_keys=True)
    except ValueError, RecursionError:
        return ""
    return hashlib.sha256(content.encode()).hexdigest()


def _fetch_alone(folder: Path, source: Path | None, size: str, progress: Progress) -> None:
    """Does the work under a lock, which keeps other copies of nwp out of the folder."""
    from filelock import FileLock, Timeout

    staging = folder / store.STAGING
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / store.LOCK, blocking=False):
            store.remove_leftovers(folder)
            published = MODELS[size].download_bytes
            _check_room(folder, _PREPARED_SHARE * published + (0 if source else published))
            try:
                (staging / "prepared").mkdir(parents=True, exist_ok=True)
                if source is None:
                    source = _download(staging / "published", size, progress)
                    progress("Checking", 0, 0)
                    _check(source, size)
                _prepare(source, staging / "prepared", progress)
                store.adopt(folder, staging / "prepared", size)
            finally:
                store.remove_leftovers(folder)
    except Timeout as error:
        raise NeuralError("Another copy of nwp is already getting the neural model.") from error


def _nearest_size(source: Path) -> str:
    try:
        length = (source / SAFETENSORS).stat().st_size
    except OSError:
        return SMALL  # The check of the folder says what is wrong.
    return min(MODELS, key=lambda size: abs(MODELS[size].files[SAFETENSORS].length - length))


def _check_room(folder: Path, needed: float) -> None:
    if (free := shutil.disk_usage(folder).free) < needed:
        raise NeuralError(
            f"Getting the neural model needs {needed / 1e6:.0f} MB of free disk space, "
            f"and there is {free / 1e6:.0f} MB."
        )


def _download(target: Path, size: str, progress: Progress) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_XET"] = "1"  # Xet keeps a cache and logs of its own.
    from huggingface_hub import constants, hf_hub_download

    # A very long time-out is a way to ask for none, but the client overflows on it.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _DAY_IN_SECONDS)
    constants.HF_HUB_DOWNLOAD_TIMEOUT = min(constants.HF_HUB_DOWNLOAD_TIMEOUT, _DAY_IN_SECONDS)
    model, done = MODELS[size], 0

    def advance(length: int) -> None:
        nonlocal done
        done += length
        progress("Downloading", done, model.download_bytes)

    def progress_bar(**_: object) -> AbstractContextManager[SimpleNamespace]:
        return nullcontext(SimpleNamespace(update=advance))

    advance(0)
    for name, file in model.files.items():
        goal = done + file.length
        try:
            hf_hub_download(  # type: ignore[call-overload]  # any callable serves as tqdm_class
                model.repository,
                name,
                revision=model.revision,
                local_dir=target,
                token=False,
                tqdm_class=progress_bar,
            )
        except Exception as error:  # The client passes on its HTTP library's errors too.
            raise NeuralError(
                "The neural model could not be downloaded from huggingface.co. Check the "
                f"connection and the free disk space, and try again. ({error})"
            ) from error
        advance(goal - done)  # A file from the client's own cache reports no progress.
    return target


def _check(source: Path, size: str) -> None:
    model = MODELS[size]
    for name, file in model.files.items():
        path = source / name
        if not path.is_file():
            raise NeuralError(
                f"{source} has no {name}. Choose a folder that holds {SAFETENSORS} and "
                f"{TOKENIZER} of {model.repository}."
            )
        if path.stat().st_size > 4 * file.length or fingerprint(path) != file.fingerprint:
            raise NeuralError(
                f"{path} is incomplete, damaged or from another model than {model.repository}. "
                "Download it again."
            )


def _prepare(source: Path, target: Path, progress: Progress) -> None:
    from nwp_desktop.engine.neural.convert import convert

    progress("Preparing", 0, 1)
    tokenizer = json.loads((source / TOKENIZER).read_bytes())
    (target / TOKENIZER).write_text(json.dumps(tokenizer), "utf-8")
    convert(source / SAFETENSORS, target, partial(progress, "Preparing"))


def main(arguments: list[str]) -> int:
    """Gets the model and times it. The result is the number of seconds that an answer takes."""

    def say(**message: object) -> None:
        print(json.dumps(message), flush=True)

    def report(stage: str, done: int, total: int) -> None:
        say(stage=stage, done=done, total=total)

    parser = ArgumentParser()
    parser.add_argument("source", nargs="?", type=Path)
    parser.add_argument("--size", choices=MODELS)
    chosen = parser.parse_args(arguments)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # Unwinding removes the staged files.
    try:
        fetch(paths.neural_dir(), chosen.source, report, chosen.size)
        say(result=pace.time_model(paths.neural_dir(), partial(report, "Timing")))
    except NeuralError as error:
        say(error=str(error))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
