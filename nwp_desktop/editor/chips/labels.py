"""What a chip says: on its face, in its tooltip and to a screen reader."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from nwp_builder.core.tokens import fold
from nwp_desktop.editor.translation import tr
from nwp_desktop.engine.composer.interface import Choice
from nwp_desktop.engine.suggestion import Kind, Suggestion

TAB = "Tab"
ARROWS = "←↑↓→"
"""The keys of the second to the fifth chip, in the order in which they lie."""
USUAL_STYLE = "Ctrl" if sys.platform == "darwin" else "Alt"
"""The number keys that also work when F keys, digits or arrows take chips."""
MISTAKE_KEY_INDEX = 6
"""F7 goes to the next mistake, unless a seventh word is on offer while writing."""
_LONGEST_FACE = 40


class Label(NamedTuple):
    """What one chip stands for: a suggestion, or else a command such as Ignore."""

    text: str
    suggestion: Suggestion | None = None
    example: str = ""
    typed: int = 0
    """How many of the first letters are shown quietly, as they have been typed already."""

    @property
    def speech(self) -> str:
        word = self.suggestion.recased + self.suggestion.word if self.suggestion else self.text
        return f"{word}, {self.example}" if self.example else word


def label(choice: Choice) -> Label:
    # A poor speller picks a correction out more easily when the whole word is in one weight.
    typed = 0 if choice.mends else typed_length(choice.suggestion)
    return Label(face(choice.suggestion), choice.suggestion, choice.example, typed)


def number_key(style: str, index: int, is_mending: bool = False) -> str:
    """The key for the chip at `index`, by the `number_keys` setting, in Qt's portable form."""
    if style == "F":
        is_kept = is_mending and index == MISTAKE_KEY_INDEX
        return number_key(USUAL_STYLE, index) if is_kept else f"F{index + 1}"
    if style == "Digits":
        return str((index + 1) % 10)
    if style == "Arrows":
        return ARROWS[index - 1] if 1 <= index <= len(ARROWS) else number_key(USUAL_STYLE, index)
    return f"{style}+{(index + 1) % 10}"


def face(suggestion: Suggestion) -> str:
    text = " ".join((suggestion.recased + suggestion.word).strip().replace("\n", " · ").split())
    if suggestion.kind is not Kind.ABBREVIATION:
        return text
    return text if len(text) <= _LONGEST_FACE else text[: _LONGEST_FACE - 1].rstrip() + "…"


def typed_length(suggestion: Suggestion) -> int:
    """How many letters at the start of the face have been typed already."""
    if suggestion.kind is Kind.ABBREVIATION:
        return 0
    pairs = list(zip(suggestion.recased + suggestion.replaces, face(suggestion), strict=False))
    differing = (at for at, (typed, letter) in enumerate(pairs) if fold(typed) != fold(letter))
    return next(differing, len(pairs))


def spoken_name(label: Label) -> str:
    if label.suggestion is None:
        return label.text
    match label.suggestion.kind:
        case Kind.CORRECTION:
            name = tr("{word}, correction")
        case Kind.PHRASE:
            name = tr("{word}, phrase")
        case Kind.ABBREVIATION:
            name = tr("{word}, abbreviation")
        case _:
            name = "{word}"
    name = name.format(word=label.text)
    return f"{name}, {label.example}" if label.example else name


def announcement(labels: Sequence[Label]) -> str:
    return "; ".join(f"{n % 10} {spoken_name(each)}" for n, each in enumerate(labels, 1))


def details(suggestion: Suggestion) -> list[str]:
    if suggestion.kind is Kind.ABBREVIATION:
        return [
            tr("Your abbreviation “{short}”").format(short=suggestion.replaces),
            suggestion.word,
        ]
    share = suggestion.probability
    chance = f"{share:.0%}" if share >= 0.1 else f"{share:.1%}" if share >= 0.001 else "< 0.1%"
    if suggestion.context:
        line = tr("{chance} likely after “{context}”")
    else:
        line = tr("{chance} likely with no context matched")
    lines = [line.format(chance=chance, context=suggestion.context)] if share else []
    if suggestion.kind is Kind.CORRECTION:
        lines.append(tr("Corrects “{word}”").format(word=suggestion.replaces))
    return lines
