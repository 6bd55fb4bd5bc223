"""`nwp check`: proofreads files and reports their mistakes."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn

from nwp_builder.core.decoding import LARGEST_LIST, read_small_text
from nwp_builder.core.errors import NwpError
from nwp_builder.sources.formats import Format, identify
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.reader import read_source
from nwp_builder.sources.streams import UnreadableError
from nwp_desktop.cli.terminal import printable
from nwp_desktop.engine.predictor import Predictor

_HEAD = 4096
_LINE_END = re.compile(r"\r\n?|\n")


class Finding(NamedTuple):
    """A mistake with its place in a file. Lines and columns count from 1, and offsets from 0."""

    file: str
    line: int
    column: int
    start: int
    end: int
    text: str
    words: Sequence[str]
    is_unknown: bool

    def __str__(self) -> str:
        label = "unknown" if self.is_unknown else "doubtful"
        offers = f" -> {', '.join(self.words)}" if self.words else ""
        return printable(f'{self.file}:{self.line}:{self.column}: {label} "{self.text}"{offers}')


def check_files(predictor: Predictor, paths: Sequence[Path], as_json: bool) -> None:
    """Every file is read first, so that one that cannot be is reported at once."""
    texts = [(str(path), _read(path)) for path in paths]
    findings = (each for name, text in texts for each in _findings(predictor, name, text))
    if as_json:
        print(json.dumps([finding._asdict() for finding in findings]))
    else:
        for finding in findings:
            print(finding)


def _findings(predictor: Predictor, name: str, text: str) -> Iterator[Finding]:
    line_starts = [0, *(found.end() for found in _LINE_END.finditer(text))]
    for start, end, words, is_unknown in predictor.check(text):
        line = bisect_right(line_starts, start)
        column = start - line_starts[line - 1] + 1
        yield Finding(name, line, column, start, end, text[start:end], words, is_unknown)


def _read(path: Path) -> str:
    """Text and Markdown are kept as they are, for their line numbers. Others give their prose."""

    def refuse(name: str, reason: str) -> NoReturn:
        raise NwpError(f"Cannot read {name}: {reason}.")

    # A pipe can be read only once, so it is taken for text.
    if not path.is_file():
        return read_small_text(path)
    try:
        with path.open("rb") as file:
            kind = identify(path.name, file.read(_HEAD), ReadOptions())
    except (OSError, UnreadableError) as error:
        refuse(str(path), str(error.strerror if isinstance(error, OSError) else error))
    if kind in (Format.TEXT, Format.MARKDOWN):
        return read_small_text(path)
    text = ""
    for block in read_source(str(path), ReadOptions(), refuse, lambda _: None):
        if len(text := text + block) > LARGEST_LIST:
            refuse(str(path), f"it has more than {LARGEST_LIST >> 20} MiB of text")
    return text
