"""The files that "My words" exports and imports."""

import json
from pathlib import Path
from typing import NamedTuple

from nwp_builder.core.atomic import replacing
from nwp_builder.core.decoding import read_small_text
from nwp_builder.core.errors import NwpError

VERSION = 1
_VERSION_KEY = "nwp_words"


class WordLists(NamedTuple):
    """What an export holds."""

    words: list[str]
    blocked: list[str]
    abbreviations: dict[str, str]


def write(path: Path, lists: WordLists) -> None:
    text = json.dumps({_VERSION_KEY: VERSION, **lists._asdict()}, ensure_ascii=False, indent=1)
    with replacing(path) as scratch:
        scratch.write_text(text + "\n", encoding="utf-8")


def read(path: Path) -> WordLists:
    """An exported file, or plain text with one word on each line."""
    text = read_small_text(path)
    if not text.lstrip().startswith("{"):
        lines = [line.strip() for line in text.splitlines()]
        return WordLists([line for line in lines if line and line[0] != "#"], [], {})
    try:
        data = json.loads(text)
        if data[_VERSION_KEY] > VERSION:
            raise NwpError(f"{path} was exported by a newer nwp. Upgrade nwp to import it.")
        lists = WordLists(data["words"], data["blocked"], data["abbreviations"])
        # Joining proves that the lists are lists of text, and encoding that it is valid text.
        "".join(lists.words + lists.blocked + [*lists.abbreviations.values()]).encode()
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise NwpError(f"{path} is not a whole export of nwp's words ({error}).") from error
    return lists
