"""Turns text into the numbered tokens that the network is trained on."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path

import numpy as np

from nwp_builder.core.errors import NwpError
from nwp_builder.core.language import Language
from nwp_builder.core.model_format import open_model
from nwp_builder.core.network_format import LINE
from nwp_builder.core.tokens import BOUNDARY, MARKS, UNKNOWN
from nwp_builder.sources.options import ReadOptions
from nwp_builder.sources.reader import read_source

_CACHED_CHUNKS = 1 << 20


def prepare(sources: Sequence[Path], database: Path, size: int, output: Path) -> None:
    """Writes the tokens of all sources, with each source's end and its weight in `database`.

    The vocabulary is the marks and the database's commonest words, so it is already vetted.
    """
    connection, meta = open_model(database)
    with closing(connection):
        rows = connection.execute(
            "SELECT folded FROM words JOIN ngrams ON key = id WHERE id >= ?"
            " ORDER BY count DESC, id LIMIT ?",
            (len(MARKS), size - len(MARKS) - 1),
        )
        vocabulary = [*MARKS, LINE, *(word for (word,) in rows)]
    weights = {source.name: source.weight for source in meta.sources}
    encode = _encoder(vocabulary, Language.of(meta.language))
    parts = [np.concatenate([*map(encode, _blocks(source))]) for source in sources]
    with output.open("wb") as file:
        np.savez(
            file,
            vocabulary=np.frombuffer(" ".join(vocabulary).encode(), np.uint8),
            tokens=np.concatenate(parts),
            ends=np.cumsum([len(part) for part in parts]),
            weights=np.array([weights.get(source.name, 1.0) for source in sources]),
        )


def _blocks(source: Path) -> Iterator[str]:
    def refuse(name: str, reason: str) -> None:
        raise NwpError(f"Cannot read {name}: {reason}")

    yield ""
    yield from read_source(str(source), ReadOptions(lines="messages"), refuse, lambda size: None)


def _encoder(vocabulary: list[str], language: Language) -> Callable[[str], np.ndarray]:
    ids = {token: number for number, token in enumerate(vocabulary)}

    @lru_cache(_CACHED_CHUNKS)
    def packed(chunk: str) -> bytes:
        numbers = [
            ids.get(language.fold(token), ids[UNKNOWN]) for token in language.tokenize(chunk)
        ]
        return np.array(numbers, np.uint16).tobytes()

    def encode(block: str) -> np.ndarray:
        start = np.uint16(ids[LINE]).tobytes()
        lines = (b"".join(map(packed, line.split())) for line in block.split("\n"))
        tokens = np.frombuffer(b"".join(start + line for line in lines if line), np.uint16)
        # "Really?!" ends one sentence, not two.
        is_repeat = tokens == ids[BOUNDARY]
        is_repeat[1:] &= tokens[:-1] == ids[BOUNDARY]
        return np.asarray(tokens[~is_repeat])

    return encode
