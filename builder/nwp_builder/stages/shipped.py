"""What the shipped model says of a word, for telling ordinary words from secrets and names."""

from contextlib import closing

from nwp_builder.core.language import Language
from nwp_builder.core.model_format import COST_SCALE, READ_ERRORS, damaged, open_model


def shipped_words(language: Language) -> dict[str, float]:
    """Each folded word of the language's shipped model, and how often it has a capital."""
    if language.model is None:
        return {}
    database, _ = open_model(language.model)
    try:
        with closing(database):
            rows = database.execute(
                "SELECT folded, max(CAST(ifnull(capital, 0) AS INT), 0) FROM words"
            )
            return {word: 10 ** (-cost / COST_SCALE) for word, cost in rows}
    except READ_ERRORS as error:
        raise damaged(language.model, error) from error
