"""Figures as tables for people to read."""

from collections.abc import Mapping, Sequence
from typing import Any

from nwp_desktop.cli.terminal import printable

Facts = Mapping[str, Any]
_SCORES = {
    "words": "Words scored",
    "top1": "First chip right, %",
    "top3": "Among first three, %",
    "saved": "Keys saved, %",
    "perplexity": "Perplexity",
    "unknown": "Unknown words, %",
    "p50_ms": "Median time, ms",
    "p99_ms": "99th percentile, ms",
}


def built(facts: Facts) -> str:
    counts = f"{facts['vocabulary']:,} words and {sum(facts['ngrams']):,} n-grams"
    summary = printable(f"{facts['path']}: {counts}, {_size(facts)}")
    return "\n\n".join([summary, *_held_out(facts)])


def info(facts: Facts) -> str:
    general = [
        ("Database", facts["path"]),
        ("Size", _size(facts)),
        ("Language", facts["language"]),
        ("Method", facts["method"]),
        ("Vocabulary", f"{facts['vocabulary']:,}"),
    ]
    if facts.get("words"):
        general += [(f"Words covering {n}%", f"{size:,}") for n, size in facts["coverage"].items()]
    tables = [_table(general)]
    if sources := facts.get("sources"):
        rows = [(row["name"], row["lines"], row["words"], row["weight"]) for row in sources]
        tables.append(_table([("Source", "Lines", "Words", "Weight"), *rows]))
    orders = [
        (str(order), size, ", ".join(f"{text} ({seen:,})" for text, seen in commonest[:4]))
        for order, (size, commonest) in enumerate(
            zip(facts["ngrams"], facts["commonest"], strict=True), 1
        )
    ]
    tables.append(_table([("Order", "N-grams", "Commonest"), *orders]))
    if settings := facts.get("settings"):
        named = [(name.replace("_", "-"), _setting(value)) for name, value in settings.items()]
        tables.append(_table([("Setting", "Value"), *named]))
    return "\n\n".join(tables + _held_out(facts))


def scores(columns: Mapping[str, Facts], title: str = "") -> str:
    figures = list(columns.values())
    rows: list[Sequence[Any]] = [(title, *columns)] if title else []
    rows += [
        (label, *[column[name] for column in figures])
        for name, label in _SCORES.items()
        if name in figures[0]
    ]
    for order in range(max(len(column["orders"]) for column in figures)):
        shares = [(column["orders"][order:] or [None])[0] for column in figures]
        rows.append((f"Answered by order {order + 1}, %", *shares))
    weights = figures[0].get("weights", ())
    if len(weights) > 1:
        rows += [(f"Weight of database {n}", weight) for n, weight in enumerate(weights, 1)]
    return _table(rows)


def _held_out(facts: Facts) -> list[str]:
    if not facts.get("held_out"):
        return []
    weight = f"Its weight when mixed with the shipped model: {facts['mix_weight']}"
    return [scores(facts["held_out"], "On held-out text"), weight]


def _size(facts: Facts) -> str:
    size = facts["bytes"]
    return f"{size / 2**20:.1f} MiB" if size >= 2**20 else f"{size // 1024} KiB"


def _setting(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) or "-" if isinstance(value, list) else _cell(value)


def _cell(value: Any) -> str:
    if isinstance(value, int | float):
        return f"{value:,}"
    return "-" if value is None else printable(str(value))


def _table(rows: Sequence[Sequence[Any]]) -> str:
    """Columns of numbers are set to the right, and others to the left."""
    columns = []
    for values in zip(*rows, strict=True):
        cells = [_cell(value) for value in values]
        width = max(map(len, cells))
        is_text = isinstance(values[-1], str)
        columns.append([cell.ljust(width) if is_text else cell.rjust(width) for cell in cells])
    return "\n".join("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
