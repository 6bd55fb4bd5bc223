"""In: blocks of prose. Out: the same lines without the passwords and addresses that they announce.

The rules are those of the profile, in `core/secrets.py`. They are too slow for every line of a
large text, so Arrow first finds the few lines that may hold a secret.
"""

from collections.abc import Iterable, Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from nwp_builder.core import secrets
from nwp_builder.stages.parallel import ordered_map


def without_secrets(blocks: Iterable[str], workers: int) -> Iterator[str]:
    """Each block is whole lines. A secret may be announced at the end of the block before it."""
    return ordered_map(_redacted, _with_lines_before(blocks), workers)


def _with_lines_before(blocks: Iterable[str]) -> Iterator[tuple[list[str], str]]:
    before: list[str] = []
    for block in blocks:
        yield before, block
        last = block.removesuffix("\n").rsplit("\n", secrets.LINES_AFTER)
        before = [*before, *last][-secrets.LINES_AFTER :]


def _redacted(work: tuple[list[str], str]) -> str:
    before, block = work
    lines = [*before, *block.split("\n")]
    matches = pc.match_substring_regex(pa.array(lines, pa.string()), secrets.prefilter())
    places = np.flatnonzero(matches.to_numpy(zero_copy_only=False))
    if not len(places):
        return block
    for run in np.split(places, np.flatnonzero(np.diff(places) > secrets.LINES_AFTER) + 1):
        span = slice(run[0], run[-1] + secrets.LINES_AFTER + 1)
        lines[span] = secrets.hide("\n".join(lines[span])).split("\n")
    return "\n".join(lines[len(before) :])
