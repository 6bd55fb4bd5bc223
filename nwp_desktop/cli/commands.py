"""One function for each command. Each imports what it alone needs, to keep the others quick."""

import atexit
import gc
import glob
import json
import signal
import sys
from argparse import Namespace
from dataclasses import fields
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from nwp_builder.core.errors import NwpError
from nwp_builder.options import BuildOptions, Source
from nwp_builder.sources.options import ReadOptions
from nwp_desktop.cli import reports
from nwp_desktop.cli.terminal import ProgressLine, printable
from nwp_desktop.engine.evaluation import evaluate_files
from nwp_desktop.engine.info import model_info
from nwp_desktop.engine.predictor import Predictor
from nwp_resources import ENGLISH_MODEL


def edit(chosen: Namespace) -> int:
    from nwp_desktop.editor.launch import run

    return run([Path(name) for name in _expanded(chosen.files)])


def predict(chosen: Namespace) -> None:
    atexit.register(gc.freeze)  # Python's last search for garbage would take a tenth of the time.
    with _predictor(chosen) as predictor:
        suggestions = predictor.suggest(chosen.text, chosen.n)
    if chosen.json:
        print(json.dumps([suggestion._asdict() for suggestion in suggestions]))
    else:
        for suggestion in suggestions:
            print(printable(suggestion.word))


def check(chosen: Namespace) -> None:
    from nwp_desktop.cli.check import check_files

    with _predictor(chosen) as predictor:
        check_files(predictor, [Path(name) for name in _expanded(chosen.files)], chosen.json)


def build(chosen: Namespace) -> None:
    from nwp_desktop.engine.training import build_database

    _clean_up_when_terminated()
    options, reading = BuildOptions(**_fields(BuildOptions, chosen)), _reading(chosen)
    sources = _weighted(_expanded(chosen.sources), chosen.weight)
    with ProgressLine() as progress:
        result = build_database(sources, chosen.output, options, reading, progress)
    for name, reason in result["skipped"]:
        _skipped(name, reason)
    print(json.dumps(result) if chosen.json else reports.built(result))


def evaluate(chosen: Namespace) -> None:
    with _predictor(chosen) as predictor:
        figures = evaluate_files(
            predictor,
            _expanded(chosen.files),
            _reading(chosen),
            _skipped,
            words=chosen.words,
            chips=chosen.chips,
            tune=chosen.tune,
        )
    print(json.dumps(figures) if chosen.json else reports.scores({"": figures}))


def info(chosen: Namespace) -> None:
    facts = model_info(chosen.database or ENGLISH_MODEL)
    print(json.dumps(facts) if chosen.json else reports.info(facts))


def export(chosen: Namespace) -> None:
    from nwp_builder.tables import exporting

    _clean_up_when_terminated()
    exporting.export(chosen.database or ENGLISH_MODEL, chosen.output)


def neural(chosen: Namespace) -> None:
    from functools import partial

    from nwp_desktop.engine import paths
    from nwp_desktop.engine.neural import fetch, pace, runtime
    from nwp_desktop.engine.neural.catalogue import MODELS

    folder = paths.neural_dir()
    if not runtime.is_within_reach():
        raise NwpError(runtime.install_hint())
    _clean_up_when_terminated()
    if not runtime.is_installed():
        print(f"Installing the model's libraries in {printable(sys.prefix)}.", file=sys.stderr)
    if not chosen.folder:
        megabytes = MODELS[chosen.size or fetch.usual_size(folder)].download_bytes / 1e6
        print(
            f"Downloading {megabytes:.0f} MB from huggingface.co. Ctrl+C cancels.", file=sys.stderr
        )
    with ProgressLine() as progress:
        fetch.fetch(folder, chosen.folder, progress, chosen.size)
        seconds = pace.time_model(folder, partial(progress, "Timing"))
    verdict = " That is too slow to help in the editor." if pace.is_too_slow(seconds) else ""
    print(f"It answers in {seconds:.2f} seconds on this computer.{verdict}", file=sys.stderr)
    print(printable(str(folder)))


def desktop_entry(_: Namespace) -> None:
    from nwp_desktop.editor.desktop_entry import install

    print(printable(str(install())))


def pad(_: Namespace) -> int:
    from nwp_desktop.anywhere.pad.launch import run

    return run()


def input_method(chosen: Namespace) -> None:
    if sys.platform != "linux":
        raise NwpError("The input method is for Linux. `nwp pad` works on every system.")
    from nwp_desktop.anywhere.input_method import install

    if chosen.install:
        install.install()
    elif chosen.remove:
        install.remove()
    else:
        from nwp_desktop.anywhere.input_method.launch import run

        run(selects=True)


def _predictor(chosen: Namespace) -> Predictor:
    return Predictor(
        chosen.model,
        language=chosen.language,
        weights=chosen.weight,
        ngrams_only=chosen.ngrams_only,
        school=chosen.school,
        neural=chosen.neural,
        spelling=not chosen.no_spelling,
    )


def _expanded(names: list[str]) -> list[str]:
    """On Windows the shell leaves it to the program to turn `*.txt` into names."""
    if sys.platform != "win32":
        return names
    # There, brackets are ordinary characters in a name.
    found = (sorted(glob.glob(name.replace("[", "[[]"))) or [name] for name in names)  # noqa: PTH207
    return [name for each in found for name in each]


def _reading(chosen: Namespace) -> ReadOptions:
    return ReadOptions(**_fields(ReadOptions, chosen))


def _fields(kind: type[BuildOptions | ReadOptions], chosen: Namespace) -> dict[str, Any]:
    values = {field.name: getattr(chosen, field.name) for field in fields(kind)}
    return {name: tuple(v) if isinstance(v, list) else v for name, v in values.items()}


def _weighted(names: list[str], weights: list[tuple[str, float]]) -> list[Source]:
    weight_of = dict.fromkeys(names, 1.0)
    for pattern, weight in weights:
        matches = [
            name
            for name in names
            if Path(name) == Path(pattern)
            or any(fnmatchcase(form, pattern) for form in (name, Path(name).name))
        ]
        if not matches:
            raise NwpError(f"--weight {pattern} matches none of the sources on the command line.")
        weight_of |= dict.fromkeys(matches, weight)
    return [Source(name, weight_of[name]) for name in names]


def _skipped(name: str, reason: str) -> None:
    print(printable(f"Skipped {name}: {reason}"), file=sys.stderr)


def _clean_up_when_terminated() -> None:
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        # `nohup` asks for the hang-up to be ignored.
        if number and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
