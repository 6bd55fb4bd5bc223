"""Which marks open, close or join, and so on which side of them a space belongs."""

import re
from unicodedata import category

from nwp_builder.core.language import Language

APOSTROPHES = "'’"
LINKS = "-‐‑–—/"
"""These join two words, or else stand with a space on both sides."""
_OPENING = "([{¿¡"
_CLOSING = ".,;:!?)]}…”’»›،؛؟।"
# Where these stand shows whether they open or close, in any language.
_TWO_FACED = "\"'*_`~“”„‘’‚«»‹›"


def closes(line: str, mark: str, language: Language) -> bool:
    """Whether `mark`, typed after this much of a line, belongs with the text before it."""
    opener = next((pair[0] for pair in language.quotes if pair[1] == mark), mark)
    if mark in _CLOSING and not any(pair[0] == mark for pair in language.quotes):
        return True
    return mark in _TWO_FACED and is_open(line, opener, mark)


def is_open(line: str, opener: str, closer: str) -> bool:
    """Whether the line has begun a quotation or an emphasis that it has not ended."""
    depth = 0
    for run in re.finditer(f"[{re.escape(opener + closer)}]+", line):
        before, after = line[: run.start()].rstrip(_TWO_FACED)[-1:], line[run.end() :][:1]
        is_at_start = not before.strip() or before in _OPENING + LINKS
        # The apostrophe of '90s opens nothing, and neither does the star of a list.
        is_year = opener == "'" and after.isdigit()
        if run[0][0] == opener and is_at_start and after.strip() and not is_year:
            depth += len(run[0])
        elif run[0][-1] == closer and before.strip() and not after.isalnum():
            depth = max(0, depth - len(run[0]))
    return depth > 0


def needs_space_after(line: str, language: Language) -> bool:
    """Whether a new word needs a space between it and this much of a line."""
    if line and line[-1] in language.spaced_openers + language.spaced_marks:
        return True
    if line.endswith(tuple(LINKS)):
        before_link = line.rstrip(LINKS)
        return before_link.endswith(" ") and not before_link.isspace()
    last = line.rstrip(_TWO_FACED)[-1:]
    return bool(last.strip()) and last not in _OPENING + LINKS + "#@"


def needs_space_before(following: str, language: Language) -> bool:
    """Whether a word needs a space between it and the text that follows it."""
    if following[:1] in "\n" + language.spaced_marks + language.spaced_openers:
        return True
    first = following.lstrip(_TWO_FACED)[:1]
    return bool(first) and (first in _OPENING or category(first)[0] in "LNS")
