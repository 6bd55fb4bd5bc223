"""Removes the secrets that a profile of format 1 let through, as far as its n-grams show them."""

from collections.abc import Callable, Iterator, Sequence
from math import isclose

from nwp_builder.core import secrets
from nwp_builder.core.tokens import BOUNDARY, MARKS, NUMBER
from nwp_desktop.engine.learning.profile_file import ProfileFile, Text, Weight
from nwp_desktop.engine.learning.text import LONGEST_CONTEXT

_FURTHEST = 12
"""A sentence is followed for so many words after its cue."""
_LEAST_SHARE = 0.25
"""A word with less of its uses inside a secret is the writer's own, known or not."""
_PROBE = "zzz"
_APART = "\n" * (secrets.LINES_AFTER + 1)
_Gram = tuple[str, ...]


def remove_secrets(file: ProfileFile, is_known: Callable[[str], bool]) -> None:
    """A secret word that no database has goes altogether. An ordinary word loses only the counts
    that it earned inside a secret, and goes if it has no others."""
    rows = file.read(list[tuple[Text, Text, int]], "SELECT word, spelling, added FROM words")
    spellings = {word: spelling for word, spelling, _ in rows}
    found = dict(_passwords(file, is_known)) | dict(_addresses(file, spellings))
    uses = {gram[-1]: weight for gram, weight in _after(file, ())}
    suspects = {gram[-1] for gram in found if found[gram] >= _LEAST_SHARE * uses.get(gram[-1], 0)}
    suspects |= {word for word in spellings if secrets.looks_secret(spellings[word])}
    if any(_PROBE not in kept for kept in _hide([f"{word} {_PROBE}" for word in spellings])):
        # Format 1 hid one chunk after a cue, and stored the next word with no context at all.
        alone = "SELECT word FROM grams GROUP BY word HAVING max(context) = ''"
        suspects |= {word for (word,) in file.read(list[tuple[Text]], alone)}
    for gram, weight in found.items():
        file.database.executemany(
            "UPDATE grams SET weight = CASE WHEN weight > ?1 * 1.000001 THEN weight - ?1 ELSE 0 END"
            " WHERE language = '' AND context = ?2 AND word = ?3",
            [(weight, " ".join(gram[start:-1]), gram[-1]) for start in range(len(gram))],
        )
    spent = file.read(list[tuple[Text]], "SELECT word FROM grams WHERE context = '' AND weight = 0")
    file.database.execute("DELETE FROM grams WHERE weight = 0")
    gone = {word for word in suspects if not is_known(word)} | {word for (word,) in spent}
    if gone := gone - {word for word, _, added in rows if added}:
        file.delete_words(gone)


def _passwords(file: ProfileFile, is_known: Callable[[str], bool]) -> Iterator[tuple[_Gram, float]]:
    """The n-grams that follow a cue, each with the weight that it has from there."""
    contexts = [c for (c,) in file.read(list[tuple[str]], "SELECT DISTINCT context FROM grams")]
    hidden = _hide([f"{context} {_PROBE}" for context in contexts])
    cued = [context for context, kept in zip(contexts, hidden, strict=True) if _PROBE not in kept]
    reached = {gram: weight for context in cued for gram, weight in _after(file, context.split())}
    done: dict[_Gram, float] = {}
    for _ in range(_FURTHEST):
        done |= reached
        reached = {
            following: min(weight, own)
            for gram, weight in reached.items()
            for following, own in _continuations(file, gram, weight, is_known)
            if following not in done
        }
    # A shorter n-gram is counted again with each longer one that ends in it.
    ends = {gram[start:] for gram in done for start in range(1, len(gram))}
    yield from ((gram, weight) for gram, weight in done.items() if gram not in ends)


def _continuations(
    file: ProfileFile, gram: _Gram, weight: float, is_known: Callable[[str], bool]
) -> list[tuple[_Gram, float]]:
    """The n-grams that may carry on the same sentence, directly or after one mark."""
    ends = [gram, *((*gram, mark) for mark in MARKS if mark != BOUNDARY)]
    following = [row for end in ends for row in _after(file, end[-LONGEST_CONTEXT:])]
    # N-grams that were always learned together have the same weight.
    following = [row for row in following if isclose(row[1], weight)] or following
    return [row for row in following if not is_known(row[0][-1])] or following


def _addresses(file: ProfileFile, spellings: dict[str, str]) -> Iterator[tuple[_Gram, float]]:
    """The n-grams that end in a word of an address. Its number is stored only as a mark."""
    rows = file.read(
        list[tuple[str, Text, Weight]],
        "SELECT context, word, weight FROM grams WHERE context = ?1 OR context LIKE ?1 || ' %'",
        NUMBER,
    )
    grams = [(*context.split(), word) for context, word, _ in rows]
    texts = [" ".join(["1", *(spellings.get(word, word) for word in gram[1:])]) for gram in grams]
    for gram, (_, _, weight), kept in zip(grams, rows, _hide(texts), strict=True):
        if kept.strip() == secrets.HIDDEN:
            yield from ((gram[:end], weight) for end in range(2, len(gram) + 1))


def _hide(texts: list[str]) -> list[str]:
    """Filters many short texts in one call, too far apart for one's cue to reach the next."""
    return secrets.hide(_APART.join(texts)).split(_APART) if texts else []


def _after(file: ProfileFile, context: Sequence[str]) -> list[tuple[_Gram, float]]:
    rows = file.read(
        list[tuple[Text, Weight]],
        "SELECT word, weight FROM grams WHERE language = '' AND context = ?",
        " ".join(context),
    )
    return [((*context, word), weight) for word, weight in rows]
