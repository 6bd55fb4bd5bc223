"""Tell hard-wrapped prose from one message a line, and undo the wrapping.

A wrapped line is *full*: the next line's first word would not have fitted on it. Messages can be
about that long too, but not most of them, and they do not stop in mid-sentence.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from nwp_builder.sources.options import Lines

_NARROWEST, _WIDEST_USUAL, _WIDEST = 28, 125, 200
_MANY = 12  # With this many full lines, their lengths alone show that a text is wrapped.
_RAGGEDNESS = 0.85  # People and programs such as `fmt` break lines a little early.
_SAMPLE = 12_000
_LONGEST_CARRY = 100_000
_STOPS = tuple(".!?…।॥؟۔。։።")
_CLOSERS = "\"'”’»“)]*_"
_INNER_STOP = re.compile(r"[.!?।؟][\"'”’)]? +\w")
BULLET = re.compile(r"\s*(?:[-*+•◦▪–]|\(?\w{1,2}[.)])\s")
_SYLLABLE_BREAKS = ("\u00ad", "\u2010")


def paragraphs(blocks: Iterable[str], lines: Lines) -> Iterator[str]:
    """Blocks of whole lines, with each wrapped paragraph put on one line."""
    carried, carried_width = "", 0
    for block in blocks:
        text = carried + block
        width = 0 if lines == "messages" else 1 if lines == "wrapped" else wrap_width(text)
        # A short block, such as the last, may be too little to judge by.
        width = width or (carried_width if len(block) < 3 * _SAMPLE else 0)
        end = _last_break(text) if width else len(text)
        carried, carried_width = text[end:], width
        if end:
            yield _unwrap(text[:end], width) if width else text
    if carried:
        yield _unwrap(carried, carried_width)


def wrap_width(text: str) -> int:
    """The column at which the text is wrapped, or 0 if it is not."""
    if len(text) > 3 * _SAMPLE:
        starts = (len(text) * sixth // 6 for sixth in (1, 3, 5))
        samples = [text[start : start + _SAMPLE // 3].split("\n")[1:-1] for start in starts]
        lines = [line.rstrip() for sample in samples for line in [*sample, ""]]
    else:
        lines = [line.rstrip() for line in text.split("\n")]
    return _width_of_whole(lines) or _width_of_passages(lines)


def _width_of_whole(lines: list[str]) -> int:
    breaks = {(line, after) for line, after in pairwise(lines) if " " in line.lstrip() and after}
    unfinished = [(line, after) for line, after in breaks if not ends_sentence(line)]
    if not unfinished:
        return 0
    unfinished.sort(key=lambda pair: len(pair[0]))
    if len(unfinished) > 2 and len(unfinished[-2][0]) < _RAGGEDNESS * len(unfinished[-1][0]):
        unfinished.pop()  # Words were added to this line after it was wrapped.
    width = _usual_longest([len(line) for line, _ in unfinished])
    if not _NARROWEST <= width <= _WIDEST:
        return 0
    full = [pair for pair in unfinished if _is_full(*pair, width)]
    full_size = sum(len(line) for line, _ in full)
    if full_size < 0.7 * sum(len(line) for line, _ in unfinished):
        return 0
    exact = sum(len(line) <= width <= len(line) + len(after.split()[0]) for line, after in full)
    runs_on = sum(not after.lstrip()[0].isupper() for _, after in full)
    finished = [(line, after) for line, after in breaks if ends_sentence(line)]
    # A small letter says more where the writer starts every sentence with a capital.
    openings = [lines[0], *(after for _, after in finished)]
    is_plain = runs_on == len(full) and not any(start.lstrip()[:1].islower() for start in openings)
    # Whole sentences that reach the margin or pass it are what unwrapped text is made of.
    whole_size = sum(len(line) for line, _ in finished if len(line) > _RAGGEDNESS * width)
    if full_size < (0.7 if is_plain else 1.5) * whole_size:
        return 0
    if len(full) >= _MANY and exact >= 0.8 * len(full):
        return width
    if len(full) < _MANY and width > _WIDEST_USUAL:
        return 0
    return width if runs_on >= 0.4 * len(full) and _has_sentences(lines, width) else 0


def _width_of_passages(lines: list[str]) -> int:
    """For wrapped prose among lists, tables and code: runs of equal lines in mid-sentence."""
    breaks = [(line, after.lstrip()[:1]) for line, after in pairwise(lines)]
    lengths = [
        len(line) if first.islower() and line.count(" ") > 3 and not ends_sentence(line) else 0
        for line, first in breaks
    ]
    runs = {
        line: max(pair)
        for line, pair in zip(lines, pairwise(lengths), strict=False)
        if _NARROWEST <= _RAGGEDNESS * max(pair) < min(pair) <= _WIDEST_USUAL
    }
    if len(runs) < 3 or 15 * sum(runs.values()) < sum(map(len, set(lines))):
        return 0
    # In chat, a small letter is no sign that a sentence goes on.
    openings = [first.islower() for line, first in breaks if ends_sentence(line) or not line]
    if 3 * sum(openings) >= len(openings):
        return 0
    width = _usual_longest(list(runs.values()))
    return width if _has_sentences(lines, width) else 0


def _usual_longest(lengths: list[int]) -> int:
    lengths.sort()
    most = 0.85 * sum(lengths)
    return next(n for n, total in zip(lengths, accumulate(lengths), strict=True) if total >= most)


def _has_sentences(lines: list[str], width: int) -> bool:
    """Whether the paragraphs that unwrapping would make are punctuated like prose."""
    known = set(lines)
    made = {line for line in _unwrap("\n".join(lines), width).split("\n") if line not in known}
    prose = [line for line in made if ends_sentence(line) or _INNER_STOP.search(line)]
    return 2 * sum(map(len, prose)) > sum(map(len, made))


def ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(_STOPS)


def _is_full(line: str, after: str, width: int) -> bool:
    return _RAGGEDNESS * width < len(line) + 1 + len(after.split(None, 1)[0]) and (
        len(line) <= width / _RAGGEDNESS
    )


def _last_break(text: str) -> int:
    """A place near the end that no sentence runs across."""
    start = max(len(text) - _LONGEST_CARRY, 0)
    for ending in ("\n\n", ".\n"):
        if (found := text.rfind(ending, start)) >= 0:
            return found + 2
    return len(text) if start else 0


def _unwrap(text: str, width: int) -> str:
    """A width of 1 joins all lines up to a blank one."""
    parts = []
    in_list = False
    starts_paragraph = True
    lines = [line.rstrip() for line in text.removesuffix("\n").split("\n")]
    for line, after in pairwise([*lines, ""]):
        if starts_paragraph:
            in_list = bool(BULLET.match(line))
        starts_paragraph = not (line and after) or (in_list and bool(BULLET.match(after)))
        starts_paragraph |= after.startswith("•")
        if not starts_paragraph and width > 1 and not _is_full(line, after, width):
            runs_on = after.lstrip()[0].islower() and not ends_sentence(line)
            starts_paragraph = not (runs_on and 2 * len(line) > width)
        line = line.lstrip()
        if starts_paragraph:
            parts.append(line + "\n")
        elif line.endswith(_SYLLABLE_BREAKS):
            parts.append(line[:-1])
        else:
            parts.append(line if line[-1] == "-" and line[-2:-1].isalnum() else line + " ")
    return "".join(parts)
