"""Puts what the engine says of a database into plain words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from nwp_desktop.editor.manage.parts import counted, file_size, language_name

Facts = Mapping[str, Any]
Section = tuple[str, list[str]]

METHODS = {
    "kneser-ney": "Kneser-Ney",
    "stupid-backoff": "Stupid back-off",
    "backoff": "Back-off",
    "add-k": "Add-k",
}
COMPARED = {"shipped": "Built-in English", "alone": "Yours alone", "mixed": "Both together"}
_ENOUGH_TO_JUDGE = 500
_NAMES_FOR_EACH_REASON = 200


def overview(facts: Facts) -> list[tuple[str, str]]:
    rows = [("Built from", counted(facts["words"], "word"))] if facts.get("words") else []
    return [
        *rows,
        ("Different words", f"{facts['vocabulary']:,}"),
        ("Phrases", f"{sum(facts['ngrams'][1:]):,}"),
        ("Language", language_name(facts["language"])),
        ("Size", file_size(facts["bytes"])),
    ]


def how_it_was_tested(facts: Facts) -> str:
    words = facts["held_out"]["mixed"]["words"]
    caution = " That is too few to be sure." if words < _ENOUGH_TO_JUDGE else ""
    return f"Tested on {counted(words, 'word')} set aside from your text.{caution}"


def details(facts: Facts) -> list[Section]:
    coverage = facts.get("coverage", {}) if facts.get("words") else {}
    commonest = [
        ", ".join(f"{text} ({seen:,})" for text, seen in best[:5])
        for best in facts.get("commonest", [])
        if best
    ]
    sections = [
        ("On the text set aside", list(_scores(facts))),
        ("Commonest words and phrases", commonest),
        (
            "Coverage",
            [f"{share}% of the text is {counted(n, 'word')}" for share, n in coverage.items()],
        ),
        (
            f"Stored, by length ({METHODS.get(facts['method'], facts['method'])})",
            [f"{counted(n, 'word')}: {size:,}" for n, size in enumerate(facts["ngrams"], 1)],
        ),
        ("Sources", list(map(_source, facts.get("sources", [])))),
    ]
    return [section for section in sections if section[1]]


def skipped_by_reason(skipped: Sequence[Sequence[str]]) -> list[Section]:
    """Rare reasons come first, so that a thousand pictures do not bury one damaged letter."""
    names = defaultdict[str, list[str]](list)
    for name, reason in skipped:
        names[reason].append(name)
    sections = []
    for reason, files in sorted(names.items(), key=lambda item: len(item[1])):
        listed, rest = files[:_NAMES_FOR_EACH_REASON], len(files) - _NAMES_FOR_EACH_REASON
        more = [f"and {rest:,} more"] if rest > 0 else []
        sections.append((f"{reason[:1].upper()}{reason[1:]} ({len(files):,})", listed + more))
    return sections


def _scores(facts: Facts) -> Iterator[str]:
    if scores := facts.get("held_out"):
        for key, label in COMPARED.items():
            yield (
                "{}: saves {saved:.1f}% of key presses. The first chip is right for {top1:.1f}% "
                "of words, and one of the first three for {top3:.1f}%."
            ).format(label, **scores[key])
        yield f"When they are used together, yours counts for {facts['mix_weight']:.0%}."


def _source(source: Facts) -> str:
    sizes = [
        counted(source[f"{unit}s"], unit) for unit in ("word", "line") if source.get(f"{unit}s")
    ]
    weight = "" if source["weight"] == 1 else f", counted ×{source['weight']:g}"
    return f"{source['name']}: {', '.join(sizes) or 'no text'}{weight}"
