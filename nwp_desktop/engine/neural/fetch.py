"""Gets the published model and prepares it. This is the only code in nwp that uses the network.

As a program, it prints a line of JSON for each step, and may be stopped at any moment.
"""

import hashlib
import json
import os
import shutil
import signal
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from nwp_desktop.engine import paths
from nwp_desktop.engine.neural import store
from nwp_desktop.engine.neural.store import NeuralError

FINGERPRINTS = {
    store.TOKENIZER: "15869f0f89864b61e54afdef954c68d8ab69daecd4ae4db23d6c57171238f7af",
    store.SAFETENSORS: "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1",
}
STAGING = "unfinished"

Progress = Callable[[str, int, int], None]


def fetch(folder: Path, source: Path | None, progress: Progress) -> None:
    """Leave a prepared model in folder, made from the files in source or else from a download.

    progress(stage, done, total) counts bytes while "Downloading" and layers while "Preparing".
    It may raise to cancel. A model that is already there stays until the new one is whole.
    """
    if not store.extra_installed():
        raise NeuralError(store.INSTALL_HINT)
    from filelock import FileLock, Timeout

    staging = folder / STAGING
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "fetch.lock", blocking=False):
            shutil.rmtree(staging, ignore_errors=True)  # what a killed fetch left
            staging.mkdir()
            try:
                _prepare(source or _download(staging / "published", progress), staging, progress)
                for name in (*store.PREPARED, store.MANIFEST):
                    (staging / name).replace(folder / name)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except Timeout as error:
        raise NeuralError("Another copy of nwp is already getting the neural model.") from error
    except OSError as error:
        raise NeuralError(f"The neural model could not be prepared: {error}") from error


def fingerprint(path: Path) -> str:
    """A checksum. That of JSON ignores layout, since Git on Windows changes line endings."""
    if path.suffix != ".json":
        return store.checksum(path)
    try:
        content = json.dumps(json.loads(path.read_bytes()), sort_keys=True)
    except (ValueError, RecursionError):
        return ""
    return hashlib.sha256(content.encode()).hexdigest()


def _download(target: Path, progress: Progress) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_XET"] = "1"  # Xet keeps a cache and logs of its own
    from huggingface_hub import hf_hub_download

    done = 0

    def advance(size: int) -> None:
        nonlocal done
        done += size
        progress("Downloading", done, store.DOWNLOAD_BYTES)

    def progress_bar(**_: object) -> AbstractContextManager[SimpleNamespace]:
        return nullcontext(SimpleNamespace(update=advance))

    advance(0)
    for name, size in store.PUBLISHED_SIZES.items():
        goal = done + size
        try:
            hf_hub_download(  # type: ignore[call-overload]  # any callable serves as tqdm_class
                store.REPOSITORY,
                name,
                revision=store.REVISION,
                local_dir=target,
                token=False,
                tqdm_class=progress_bar,
            )
        except Exception as error:  # the client passes on its HTTP library's errors too
            raise NeuralError(
                "The neural model could not be downloaded from huggingface.co. Check the "
                f"connection and the free disk space, and try again. ({error})"
            ) from error
        advance(goal - done)  # a file from the client's own cache reports nothing
    return target


def _prepare(source: Path, staging: Path, progress: Progress) -> None:
    from nwp_desktop.engine.neural.convert import convert

    progress("Preparing", 0, 1)
    for name, size in store.PUBLISHED_SIZES.items():
        path = source / name
        if not path.is_file():
            raise NeuralError(
                f"{source} has no {name}. Choose a folder that holds {store.SAFETENSORS} and "
                f"{store.TOKENIZER} of {store.REPOSITORY}."
            )
        if path.stat().st_size > 4 * size or fingerprint(path) != FINGERPRINTS[name]:
            raise NeuralError(
                f"{path} is incomplete, damaged or from another model than {store.REPOSITORY}. "
                "Download it again."
            )
    tokenizer = json.loads((source / store.TOKENIZER).read_bytes())
    (staging / store.TOKENIZER).write_text(json.dumps(tokenizer), "utf-8")
    convert(source / store.SAFETENSORS, staging, partial(progress, "Preparing"))
    store.write_manifest(staging)


def main(arguments: list[str]) -> int:
    def report(stage: str, done: int, total: int) -> None:
        print(json.dumps({"stage": stage, "done": done, "total": total}), flush=True)

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # unwinding removes the staged files
    try:
        fetch(paths.neural_dir(), Path(arguments[0]) if arguments else None, report)
    except NeuralError as error:
        print(json.dumps({"error": str(error)}), flush=True)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
