"""What a model file says about itself. docs/programmers/database-format.md describes each field."""

from typing import Annotated, Any

from msgspec import Meta, Struct

HIGHEST_ORDER = 6
Count = Annotated[int, Meta(ge=0)]


class SourceSummary(Struct, frozen=True):
    """One source of a build, and how much text it gave."""

    name: str
    weight: float
    lines: Count = 0
    words: Count = 0


class Scores(Struct, frozen=True):
    """How one set of databases did on the held-out text."""

    words: Count
    top1: float
    top3: float
    saved: float
    perplexity: float | None
    unknown: float
    orders: list[float]


class HeldOut(Struct, frozen=True):
    """The scores of a new database, of the shipped one, and of the two mixed."""

    alone: Scores
    shipped: Scores
    mixed: Scores


class Verdict(Struct, frozen=True):
    """What the held-out text showed of a new database."""

    held_out: HeldOut
    mix_weight: float


class Recipe(Struct, frozen=True, kw_only=True):
    """What a model was made from, and how. The rest of `Metadata` comes from its tables."""

    method: str
    interpolated: bool
    normalized: bool
    letters_only: bool
    settings: dict[str, Any] = {}
    sources: list[SourceSummary] = []


class Metadata(Recipe, frozen=True, kw_only=True):
    """A model's `meta` table. It is checked once, when the file is opened."""

    order: Annotated[int, Meta(ge=1)]
    language: str
    vocabulary: Count
    ngrams: list[Count]
    commonest: list[list[tuple[str, Count]]]
    coverage: dict[str, Count]
    words: Count = 0
    """The size of the text; 0 for an imported ARPA file."""
    held_out: HeldOut | None = None
    mix_weight: Annotated[float, Meta(gt=0, lt=1)] | None = None
    has_cases: bool = False
    """Whether the `cases` table was filled, so that letter case can follow the context."""

    def __post_init__(self) -> None:
        if not len(self.ngrams) == len(self.commonest) == self.order:
            raise ValueError("its orders do not agree")
