"""Scores a new database on held-out lines: alone, against the shipped one, and the two mixed.

The mix takes as long as the other two, so a second process scores it. That process reads one
`_Request` as JSON on standard input, and writes the own database's weight and the scores.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from nwp_builder.core import secrets
from nwp_builder.core.errors import NwpError
from nwp_builder.core.metadata import HeldOut, Scores, Verdict
from nwp_builder.core.tokens import WORD
from nwp_builder.options import SCORED_WORDS, Judge, Progress
from nwp_desktop.engine.evaluation import best_weights, evaluate, first_words
from nwp_desktop.engine.ngrams.model import Model
from nwp_desktop.engine.predictor import Predictor
from nwp_desktop.engine.processes import NO_WINDOW, module_command
from nwp_resources import ENGLISH_MODEL


class _Request(NamedTuple):
    models: list[str]
    language: str | None
    lines: list[str]


@contextmanager
def judging(progress: Progress) -> Iterator[Judge]:
    """Gives a judge for one build. Its process starts now, so that it is ready in time."""
    with subprocess.Popen(
        module_command(__name__),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=NO_WINDOW,
    ) as helper:
        try:
            yield partial(_judge, helper, progress)
        finally:
            helper.kill()


def _judge(
    helper: subprocess.Popen[bytes], progress: Progress, model: Path, held_out: list[str]
) -> Verdict | None:
    lines = first_words(held_out, SCORED_WORDS)
    if not any(map(WORD.search, lines)):
        return None
    with closing(Model(model)) as built:
        language = built.language
    # A language that we do not ship is compared with English, which is what it would be mixed with.
    models = [str(model.absolute()), str(language.model or ENGLISH_MODEL)]
    request = _Request(models, language.tag if language.is_determined else None, lines)
    assert helper.stdin and helper.stdout
    try:
        with helper.stdin:
            helper.stdin.write(json.dumps(request).encode())
        apart = []
        for step, path in enumerate(models):
            progress("Scoring", step, len(models))
            apart.append(_scores(request._replace(models=[path]))[1])
        weight, mixed = msgspec.json.decode(helper.stdout.readline(), type=tuple[float, Scores])
    except (OSError, msgspec.DecodeError) as error:
        raise NwpError("The scoring stopped early. Build again, or hold no text out.") from error
    finally:
        # Windows cannot remove or replace the model while the process has it open.
        helper.kill()
        helper.wait()
    return Verdict(HeldOut(apart[0], apart[1], mixed), weight)


def _scores(request: _Request) -> tuple[float, Scores]:
    """The first database's best weight, and the scores with it."""
    with Predictor(
        request.models, language=request.language, ngrams_only=True, spelling=False
    ) as predictor:
        weights = [1.0]
        if request.models[1:]:
            predictor.mixture.weigh(weights := best_weights(predictor.mixture, request.lines))
        return weights[0], msgspec.convert(evaluate(predictor, request.lines), Scores)


if __name__ == "__main__":
    secrets.warm_up()  # The build is still reading, so this costs no time.
    result = _scores(_Request(*json.load(sys.stdin.buffer)))
    print(json.dumps(msgspec.to_builtins(result)), flush=True)
