"""Brings a profile of format 1, which recorded no language, to format 2.

Its rows are first kept under an empty language. When a language first opens the profile, it claims
the words that are its own and copies those that may be anyone's, such as names. Nothing is dropped
but secrets, so a language that is opened much later still finds its words.
"""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing

from nwp_builder.core.language import described_languages
from nwp_desktop.engine.learning.old_secrets import remove_secrets
from nwp_desktop.engine.learning.profile_file import (
    SCHEMA,
    VERSION,
    ProfileFile,
    Text,
)
from nwp_desktop.engine.ngrams.mixture import Mixture
from nwp_desktop.engine.ngrams.model import Model

_LEAST_SHARE = 0.02
"""A language with less of the profile than this was only quoted, and claims nothing as its own."""
_LEAST_CLAIM = 0.1
"""A language has a word if at least this share of the word's uses are likely to be in it."""
_ROUNDS = 20
_WORDS_TO_JUDGE = 2000

_SET_ASIDE = (
    "DROP TRIGGER gram_added",
    "DROP TRIGGER gram_changed",
    "DROP TRIGGER gram_removed",
    "DROP INDEX own_words",
    "DROP TABLE contexts",
    *(f"ALTER TABLE {table} RENAME TO old_{table}" for table in ("state", "words", "grams")),
)
_COPY = (
    "UPDATE state SET (clock, grams, slips) = (SELECT clock, grams, slips FROM old_state)",
    "INSERT INTO words SELECT '', word, spelling, seen, added, novel FROM old_words",
    "INSERT INTO grams SELECT '', context, word, weight, 0 FROM old_grams",
    *(f"DROP TABLE old_{table}" for table in ("state", "words", "grams")),
)


def bring_up_to_date(file: ProfileFile, mixture: Mixture) -> None:
    """Migrates the file if it is old, and gives the mixture's language its share of the old rows.
    All of it happens or none."""
    is_old = file.version() < VERSION
    if not is_old and not _has_yet_to_claim(file, mixture.language.code):
        return
    with ExitStack() as opened, file.transaction() as database:
        rivals = [
            opened.enter_context(closing(Model(language.model)))
            for language in described_languages()
            if language.model and not language.same_as(mixture.language)
        ]
        # Another running copy may have done either step meanwhile.
        if file.version() < VERSION:
            for statement in (*_SET_ASIDE, *SCHEMA, *_COPY):
                database.execute(statement)
            remove_secrets(file, lambda word: word in mixture or any(word in r for r in rivals))
        if _has_yet_to_claim(file, mixture.language.code):
            _claim(file, mixture, rivals)
    if is_old:
        file.scrub()


def _has_yet_to_claim(file: ProfileFile, code: str) -> bool:
    sql = "SELECT 1 FROM words WHERE language = '' AND ? NOT IN claims LIMIT 1"
    return bool(file.read(list[tuple[int]], sql, code))


def _claim(file: ProfileFile, mixture: Mixture, rivals: Sequence[Model]) -> None:
    code, database = mixture.language.code, file.database
    rows = file.read(
        list[tuple[Text, int, int]], "SELECT word, seen, added FROM words WHERE language = ''"
    )
    seen = {word: count for word, count, _ in rows}
    # A database of no stated language may be in any, so it takes a copy of everything.
    claims = _claims(seen, mixture, rivals) if mixture.language.is_determined else {}
    database.execute("CREATE TEMP TABLE claimed (word TEXT PRIMARY KEY, alone) WITHOUT ROWID")
    taken = [
        (word, not added and claims.get(word, 0) > 1 - _LEAST_CLAIM)
        for word, _, added in rows
        if added or claims.get(word, 1) >= _LEAST_CLAIM
    ]
    database.executemany("INSERT INTO claimed VALUES (?, ?)", taken)
    columns = {"words": "word, spelling, seen, added, novel", "grams": "context, word, weight, 0"}
    for table, names in columns.items():
        unsorted = f"FROM {table} WHERE language = '' AND +word IN (SELECT word FROM claimed"
        database.execute(f"INSERT INTO {table} SELECT ?, {names} {unsorted})", [code])
        database.execute(f"DELETE {unsorted} WHERE alone)")
    database.execute("DROP TABLE claimed")
    database.execute("INSERT INTO claims VALUES (?)", [code])
    database.execute("UPDATE state SET grams = (SELECT count(*) FROM grams)")


def _claims(seen: Mapping[str, int], mixture: Mixture, rivals: Sequence[Model]) -> dict[str, float]:
    """For each word that a language of the profile knows, the chance that a use of it was in the
    mixture's language. The rivals are the other shipped languages."""
    tables = [_frequencies(seen, mixture), *(_frequencies(seen, model) for model in rivals)]
    shares = _shares(seen, tables)
    claims = {}
    for word in seen:
        odds = [share * table.get(word, 0) for share, table in zip(shares, tables, strict=True)]
        if any(odds):
            claims[word] = odds[0] / sum(odds)
    return claims


def _frequencies(seen: Mapping[str, int], model: Mixture | Model) -> dict[str, float]:
    return {word: entry.frequency for word in seen if (entry := model.entry(word))}


def _shares(seen: Mapping[str, int], tables: list[dict[str, float]]) -> list[float]:
    """How much of the profile is in each language, by expectation maximisation."""
    commonest = sorted(seen, key=seen.__getitem__)[-_WORDS_TO_JUDGE:]
    rows = [(seen[word], [table.get(word, 0) for table in tables]) for word in commonest]
    shares = [1.0] * len(tables)
    for _ in range(_ROUNDS):
        uses = [0.0] * len(tables)
        for count, frequencies in rows:
            odds = [share * each for share, each in zip(shares, frequencies, strict=True)]
            if total := sum(odds):
                uses = [n + count * each / total for n, each in zip(uses, odds, strict=True)]
        shares = [n / (sum(uses) or 1) for n in uses]
    return [share if share >= _LEAST_SHARE else 0 for share in shares]
