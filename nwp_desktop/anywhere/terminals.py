"""Tells a terminal by its name, since many do not say what they are."""

import re

_TERMINAL = re.compile(
    r"terminal|term\b|terminator|terminology|konsole|console|yakuake|guake|tilix|tilda|rxvt"
    r"|alacritty|kitty|ghostty|ptyxis|putty|mintty|cascadia|\b(?:kgx|foot|sakura|st)\b",
    re.IGNORECASE,
)


def is_terminal(program: str) -> bool:
    """`program` is a program's name, or the class of its window."""
    return bool(_TERMINAL.search(program))
