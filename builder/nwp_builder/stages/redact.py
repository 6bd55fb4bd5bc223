"""In: lines of prose. Out: the same lines without the passwords and addresses that they announce.

The rules are those of the profile, in `core/secrets.py`. They are too slow for every line of a
large text, so Arrow first finds the few lines that may hold a secret.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nwp_builder.core import secrets
from nwp_builder.stages.arrays import Ints
from nwp_builder.stages.utf8 import Utf8, lines_of, matches, offsets_of


def last_lines(before: str, text: str) -> str:
    """The end of `before` and `text` together, as far back as a secret can be announced."""
    start = len(text)
    for _ in range(secrets.LINES_AFTER + 1):
        start = max(text.rfind("\n", 0, start), 0)
    return "\n".join((before + text[start:]).split("\n")[-secrets.LINES_AFTER - 1 :])


@dataclass
class _Run:
    """Lines that may hold secrets, and of which kinds."""

    start: int
    stop: int
    cue_lines: int
    """How many of its first lines reach the last one that may announce a password."""
    addresses: bool


class Suspects(NamedTuple):
    """A text, and where it may hold secrets."""

    text: memoryview
    line_starts: Ints
    """The last is the end of the text."""
    runs: list[_Run]


def without_secrets(suspects: Suspects, lines_before: int) -> Utf8:
    """The first `lines_before` lines only lead up to the text, and are not in the result."""
    text, starts, runs = suspects
    pieces: list[bytes | memoryview] = []
    done = starts[lines_before]
    for run in runs:
        start, stop = starts[run.start], starts[run.stop]
        if stop > done:
            own_start = max(start, done)
            before, own = str(text[start:own_start], "utf-8"), str(text[own_start:stop], "utf-8")
            hidden = secrets.hide(own, before, cue_lines=run.cue_lines, addresses=run.addresses)
            pieces += [text[done:own_start], hidden.encode()]
            done = stop
    return np.frombuffer(b"".join([*pieces, text[done:]]), np.uint8)


def find_suspects(text: Utf8) -> Suspects:
    """An address lies within its line, but a password may follow the line that announces it."""
    lines = lines_of(text)
    passwords = matches(lines, secrets.password_filter())
    # Every address has a number, and digits are far quicker to find.
    starts = offsets_of(lines)
    addresses = np.minimum.reduceat(text - np.uint8(ord("0")), starts[:-1]) < 10
    addresses[addresses] = matches(lines.filter(addresses), secrets.address_filter())
    runs: list[_Run] = []
    for place in np.flatnonzero(passwords | addresses).tolist():
        password, address = bool(passwords[place]), bool(addresses[place])
        stop = min(place + 1 + secrets.LINES_AFTER * password, len(lines))
        if not runs or place >= runs[-1].stop:
            runs.append(_Run(place, stop, 0, False))
        run = runs[-1]
        run.stop = max(run.stop, stop)
        if password:
            run.cue_lines = place + 1 - run.start
        run.addresses |= address
    return Suspects(text.data, starts, runs)
