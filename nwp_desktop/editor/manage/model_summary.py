"""Puts a database's metadata into plain words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nwp_builder.core.language import Language
from nwp_builder.core.metadata import HeldOut, Metadata, Scores, SourceSummary
from nwp_desktop.editor.engine_messages import translated
from nwp_desktop.editor.manage.dialog_widgets import file_size
from nwp_desktop.editor.translation import language_name, number, percent, tr

_ENOUGH_TO_JUDGE = 500
_NAMES_FOR_EACH_REASON = 200

Section = tuple[str, list[str]]


class ModelSummary(NamedTuple):
    """What there is to tell about one database."""

    metadata: Metadata
    size: int
    """In bytes."""
    skipped: Sequence[Sequence[str]] = ()
    """The name of each file that its build could not use, and the reason."""


def method_names() -> dict[str, str]:
    return {
        "kneser-ney": "Kneser-Ney",
        "stupid-backoff": "Stupid back-off",
        "backoff": "Back-off",
        "add-k": "Add-k",
    }


def compared(held_out: HeldOut) -> dict[str, Scores]:
    """The three scores of a build's test, under the names that the writer sees."""
    return {
        tr("Built-in alone"): held_out.shipped,
        tr("Yours alone"): held_out.alone,
        tr("Both together"): held_out.mixed,
    }


def overview(summary: ModelSummary) -> list[tuple[str, str]]:
    metadata = summary.metadata
    rows = [(tr("Built from"), _words(metadata.words))] if metadata.words else []
    return [
        *rows,
        (tr("Different words"), number(metadata.vocabulary)),
        (tr("Phrases"), number(sum(metadata.ngrams[1:]))),
        (tr("Language"), language_name(metadata.language)),
        (tr("Size"), file_size(summary.size)),
    ]


def how_it_was_tested(held_out: HeldOut) -> str:
    tested = tr("Tested on %Ln word(s) set aside from your text.", "", held_out.mixed.words)
    caution = tr("That is too few to be sure.")
    return f"{tested} {caution}" if held_out.mixed.words < _ENOUGH_TO_JUDGE else tested


def details(metadata: Metadata) -> list[Section]:
    language = Language.of(metadata.language)
    commonest = [
        ", ".join(f"{_as_written(text, language)} ({number(seen)})" for text, seen in best[:5])
        for best in metadata.commonest
        if best
    ]
    coverage = [
        tr("{share}% of the text is %Ln word(s)", "", count).format(share=share)
        for share, count in metadata.coverage.items()
        if metadata.words
    ]
    stored = [f"{_words(length)}: {number(size)}" for length, size in enumerate(metadata.ngrams, 1)]
    method = method_names().get(metadata.method, metadata.method)
    sections = [
        (tr("On the text set aside"), list(_scores(metadata.held_out))),
        (tr("Commonest words and phrases"), commonest),
        (tr("Coverage"), coverage),
        (tr("Stored, by length ({method})").format(method=method), stored),
        (tr("Sources"), list(map(_source, metadata.sources))),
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
        more = [tr("and %Ln more", "files", rest)] if rest > 0 else []
        title = translated(reason)
        sections.append((f"{title[:1].upper()}{title[1:]} ({number(len(files))})", listed + more))
    return sections


def _as_written(phrase: str, language: Language) -> str:
    """A stored phrase has a space after an elided word too, as in "c' est"."""
    words = (word if language.is_elided(word) else f"{word} " for word in phrase.split())
    return "".join(words).rstrip()


def _words(count: int) -> str:
    return tr("%Ln word(s)", "", count)


def _scores(held_out: HeldOut | None) -> Iterator[str]:
    for name, scores in compared(held_out).items() if held_out else ():
        yield tr(
            "{name}: saves {saved} of key presses. The first chip is right for {top1} "
            "of words, and one of the first three for {top3}."
        ).format(
            name=name,
            saved=percent(scores.saved, 1),
            top1=percent(scores.top1, 1),
            top3=percent(scores.top3, 1),
        )


def _source(source: SourceSummary) -> str:
    sizes = [_words(source.words)] if source.words else []
    sizes += [tr("%Ln line(s)", "", source.lines)] if source.lines else []
    sizes = sizes or [tr("no text")]
    if source.weight != 1:
        sizes.append(tr("counted ×{weight}").format(weight=f"{source.weight:g}"))
    return f"{source.name}: {', '.join(sizes)}"
