"""Which chips show an example, for a writer who cannot tell "there" from "their" by sight."""

from nwp_builder.core.language import Language
from nwp_desktop.engine.composer.interface import Choice
from nwp_desktop.engine.proofreading.examples import example_for, twins_of

_LEAST_LETTERS = 2


def with_examples(choices: list[Choice], language: Language) -> list[Choice]:
    """Gives examples to the corrections of a mistake, and to twins that are on offer together.

    Words such as "to" are offered all the time, so while writing they get none until begun.
    """
    typed = choices[0].suggestion.replaces if choices else ""
    if len(typed) < _LEAST_LETTERS and not any(choice.mends for choice in choices):
        return choices
    in_sight = set(map(language.fold, (typed, *(choice.suggestion.word for choice in choices))))

    def example(choice: Choice) -> str:
        word = choice.suggestion.word
        is_needed = choice.mends or not in_sight.isdisjoint(twins_of(word, language))
        return (is_needed and example_for(word, language)) or ""

    return [choice._replace(example=example(choice)) for choice in choices]
