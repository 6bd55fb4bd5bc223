"""In: lines of prose. Out: the same lines without the passwords and addresses that they announce.

The rules are those of the profile, in `core/secrets.py`. They are too slow for every line of a
large text, so Arrow first finds the few lines that may hold a secret.
"""

import numpy as np
import pyarrow.compute as pc

from nwp_builder.core import secrets
from nwp_builder.stages.utf8 import Utf8, lines_of, utf8_of


def last_lines(before: str, text: str) -> str:
    """The end of `before` and `text` together, as far back as a secret can be announced."""
    ending = "\n".join(text.rsplit("\n", secrets.LINES_AFTER + 1)[-secrets.LINES_AFTER - 1 :])
    return "\n".join((before + ending).split("\n")[-secrets.LINES_AFTER - 1 :])


def without_secrets(text: Utf8, lines_before: int) -> Utf8:
    """The first `lines_before` lines only lead up to the text, and are not in the result."""
    lines = lines_of(text)
    matches = pc.match_substring_regex(lines, secrets.prefilter())
    places = np.flatnonzero(matches.to_numpy(zero_copy_only=False))
    pieces, done = [], lines_before
    for run in np.split(places, np.flatnonzero(np.diff(places) > secrets.LINES_AFTER) + 1):
        if len(run):
            start, stop = max(run[0], done), min(run[-1] + secrets.LINES_AFTER + 1, len(lines))
            before, own = (
                utf8_of(part).tobytes().decode()
                for part in (lines[run[0] : start], lines[start:stop])
            )
            hidden = secrets.hide(own, before).encode()
            pieces += [utf8_of(lines[done:start]), np.frombuffer(hidden, np.uint8)]
            done = stop
    return np.concatenate([*pieces, utf8_of(lines[done:])])
