"""Builds a database and scores it on the text that was held out."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from nwp_builder.build import build
from nwp_builder.core.errors import NwpError
from nwp_builder.core.metadata import HeldOut, Scores, Verdict
from nwp_builder.core.tokens import WORD
from nwp_builder.options import BuildOptions, Progress, Source, no_progress
from nwp_builder.sources.options import ReadOptions
from nwp_desktop.engine.evaluation import best_weights, evaluate, first_words
from nwp_desktop.engine.info import model_info
from nwp_desktop.engine.ngrams.model import Model
from nwp_desktop.engine.predictor import Predictor
from nwp_resources import ENGLISH_MODEL

SCORED_WORDS = 2000
"""Scoring this many takes about as long as building from a million words."""


def build_database(
    sources: Sequence[Source | Path | str],
    output: Path | str,
    options: BuildOptions | None = None,
    reading: ReadOptions | None = None,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """Returns what `model_info` says of the result, and "skipped": (name, reason) pairs.

    One ARPA or TSV file is read as a ready-made table."""
    from nwp_builder.tables.importing import import_table, is_table

    paths = [Path(source.path if isinstance(source, Source) else source) for source in sources]
    skipped: list[tuple[str, str]] = []
    if not any(map(is_table, paths)):
        skipped = build(
            sources, output, options, reading, progress, partial(_judge, progress)
        ).skipped
    elif len(paths) == 1:
        options = options or BuildOptions()
        # A refit trains on everything, and a table has no lines to score on first.
        options = replace(options, held_out=0) if options.refit else options
        import_table(paths[0], output, options, progress, reading)
    else:
        raise NwpError("An ARPA or TSV table must be the only source. Build each, then mix them.")
    return model_info(Path(output)) | {"skipped": skipped}


def _judge(progress: Progress, model: Path, held_out: list[str]) -> Verdict | None:
    lines = first_words(held_out, SCORED_WORDS)
    if not any(map(WORD.search, lines)):
        return None

    with closing(Model(model)) as built:
        language = built.language
    # A language that we do not ship is compared with English, which is what it would be mixed with.
    shipped = language.model or ENGLISH_MODEL
    tag = language.tag if language.is_determined else None

    def scores(step: int, *models: Path, weights: list[float] | None = None) -> Scores:
        progress("Scoring", step, 4)
        with Predictor(
            models, language=tag, weights=weights, ngrams_only=True, spelling=False
        ) as predictor:
            return msgspec.convert(evaluate(predictor, lines), Scores)

    with closing(Predictor([model, shipped], language=tag, ngrams_only=True)) as both:
        weights = best_weights(both.mixture, lines)
    compared = HeldOut(
        scores(0, model), scores(1, shipped), scores(2, model, shipped, weights=weights)
    )
    return Verdict(compared, weights[0])
