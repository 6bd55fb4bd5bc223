import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nwp_builder.core import secrets
from nwp_builder.core.language import Language
from nwp_builder.core.tokens import BOUNDARY, FIRST_WORD, UNKNOWN, letters_only
from nwp_builder.stages.lexer import ChunkLexer
from nwp_builder.stages.numbering import Numbering, fingerprints

MARKS = st.text(secrets.PUNCTUATION + "-/", max_size=3)
WORDS = st.sampled_from(
    [
        "cat",
        "Mr",
        "I",
        "a",
        "B",
        "qu",
        "l's",
        "Tom's",
        "Dell",
        "etc",
        "NASA",
        "é",
        "Été",
        "Pág",
        "daß",
        "3",
        "",
    ]
)
CHUNKS = st.tuples(MARKS, WORDS, MARKS, st.sampled_from(" \n")).map("".join)


@pytest.mark.parametrize("tag", ["en", "fr", "it", "de", "es"])
@given(chunks=st.lists(CHUNKS, min_size=30, max_size=30), only_letters=st.booleans())
def test_the_lexer_gives_the_tokenizers_tokens(tag, chunks, only_letters):
    language = Language.of(tag)
    chunks = [chunk for chunk in chunks if not secrets.looks_secret(chunk.strip())]
    lexer = ChunkLexer(language, only_letters)
    packed = lexer.lex(pa.array(chunks, pa.string()), 0).to_pylist()
    for chunk, numbers in zip(chunks, packed, strict=True):
        expected = language.tokenize(chunk) + [BOUNDARY] * chunk.endswith("\n")
        found = lexer.spellings().take(np.frombuffer(numbers, np.int32)).to_pylist()
        assert found == (letters_only(expected) if only_letters else expected)


def spelled(lexer, chunks):
    numbers = np.frombuffer(b"".join(lexer.lex(pa.array(chunks), 0).to_pylist()), np.int32)
    return lexer.spellings().take(numbers).to_pylist()


def test_a_word_in_a_huge_chunk_is_unknown():
    assert spelled(ChunkLexer(Language.of("en"), False), ["cat" + "!" * 3000]) == [UNKNOWN]


def test_spellings_past_the_limit_are_unknown(monkeypatch):
    monkeypatch.setattr("nwp_builder.stages.lexer.MOST_SPELLINGS", FIRST_WORD + 2)
    lexer = ChunkLexer(Language.of("en"), False)
    assert spelled(lexer, ["one", "two", "three"]) == ["one", "two", UNKNOWN]
    assert spelled(lexer, ["four", "three", "two,"]) == [UNKNOWN, UNKNOWN, "two", ","]


STRINGS = st.builds(
    lambda length, end: "x" * length + end, st.integers(0, 80), st.text("abé", min_size=1)
)


@given(st.lists(st.lists(STRINGS, max_size=60), max_size=6))
def test_strings_are_numbered_as_a_dict_would(batches):
    numbering, expected = Numbering(), {}
    for batch in batches:
        fresh = [string for string in dict.fromkeys(batch) if string not in expected]
        numbers, new = numbering.add(fingerprints(pa.array(["skipped", *batch])[1:]))
        assert numbers.tolist() == [expected.setdefault(each, len(expected)) for each in batch]
        assert new.tolist() == list(map(batch.index, fresh))
