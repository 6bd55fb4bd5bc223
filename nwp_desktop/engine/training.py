"""Builds a database and scores it on the text that was held out."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from nwp_builder.build import build
from nwp_builder.core.errors import NwpError
from nwp_builder.options import BuildOptions, Progress, Source, no_progress
from nwp_builder.sources.options import ReadOptions
from nwp_builder.tables.importing import import_table, is_table
from nwp_desktop.engine.info import model_info
from nwp_desktop.engine.judge import judging


def build_database(
    sources: Sequence[Source | Path | str],
    output: Path | str,
    options: BuildOptions | None = None,
    reading: ReadOptions | None = None,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """Returns what `model_info` says of the result, and "skipped": (name, reason) pairs.

    One ARPA or TSV file is read as a ready-made table."""
    options = options or BuildOptions()
    paths = [Path(source.path if isinstance(source, Source) else source) for source in sources]
    skipped: list[tuple[str, str]] = []
    if not any(map(is_table, paths)):
        with judging(progress) if options.held_out else nullcontext() as judge:
            skipped = build(sources, output, options, reading, progress, judge)
    elif len(paths) == 1:
        # A refit trains on everything, and a table has no lines to score on first.
        options = replace(options, held_out=0) if options.refit else options
        import_table(paths[0], output, options, progress, reading)
    else:
        raise NwpError("An ARPA or TSV table must be the only source. Build each, then mix them.")
    return model_info(Path(output)) | {"skipped": skipped}
