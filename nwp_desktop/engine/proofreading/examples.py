"""Short examples that tell easily confused words apart, from a language's examples.txt."""

from functools import cache

from nwp_builder.core.language import Language


def example_for(word: str, language: Language) -> str | None:
    """A few words that show what this one means, such as "their house" for "Their"."""
    word = language.fold(word)
    return _sets(language).get(word, {}).get(word)


def twins_of(word: str, language: Language) -> list[str]:
    """The folded words that this one is easily confused with. Each has an example."""
    word = language.fold(word)
    return [twin for twin in _sets(language).get(word, ()) if twin != word]


@cache
def _sets(language: Language) -> dict[str, dict[str, str]]:
    """For each word, the examples of its whole set. A line is `[to] school | [two] cats`."""
    path = language.file("examples.txt")
    sets: dict[str, dict[str, str]] = {}
    for line in path.read_text("utf-8").splitlines() if path else ():
        if line and not line.startswith("#"):
            examples = dict(_entry(part, language) for part in line.split(" | "))
            sets |= dict.fromkeys(examples, examples)
    return sets


def _entry(example: str, language: Language) -> tuple[str, str]:
    before, _, rest = example.partition("[")
    word, _, after = rest.partition("]")
    return language.fold(word), before + word + after
