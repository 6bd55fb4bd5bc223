"""The command's grammar."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import get_args

from nwp_builder.options import LARGE_TEXT, METHODS, BuildOptions
from nwp_builder.sources.options import Lines
from nwp_desktop import __version__
from nwp_desktop.engine.evaluation import DEFAULT_WORDS

SHIPPED = "english"


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="nwp",
        description="An offline editor that predicts the next word. Alone, it opens the editor.",
    )
    top.add_argument("--version", action="version", version=f"nwp {__version__}")
    top.set_defaults(command="edit", files=[])
    commands = top.add_subparsers(metavar="COMMAND")

    def command(name: str, purpose: str, json: bool = False) -> ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        added.set_defaults(command=name)
        if json:
            added.add_argument("--json", action="store_true", help="print JSON")
        return added

    edit = command("edit", "open the editor on these files, which need not exist yet")
    edit.add_argument("files", metavar="FILE", nargs="*")

    predict = command("predict", "print the likeliest next words, best first", json=True)
    predict.add_argument("text", metavar="TEXT", help="end it with a space to get the next word")
    predict.add_argument("-n", type=_count, default=5, help="how many (default 5)")
    _add_models(predict)

    check = command("check", "list the spelling mistakes in finished text", json=True)
    check.add_argument("files", metavar="FILE", nargs="+", help="text or a document")
    _add_models(check, for_typing=False)

    build = command("build", "make a database from text, or from an ARPA or TSV table", json=True)
    build.add_argument("sources", metavar="SOURCE", nargs="+", help="file, folder, archive or -")
    build.add_argument("-o", "--output", metavar="DB", required=True, type=Path)
    _add_building(build)
    _add_reading(build)

    evaluate = command("evaluate", "score databases on text", json=True)
    evaluate.add_argument("files", metavar="FILE", nargs="+", help="any source that build reads")
    evaluate.add_argument("--chips", metavar="N", type=_count, default=5, help="default 5")
    evaluate.add_argument(
        "--words",
        metavar="N",
        type=_count,
        default=DEFAULT_WORDS,
        help="score the first N words of each file (default %(default)s; 0 for all)",
    )
    evaluate.add_argument(
        "--tune", action="store_true", help="choose the databases' weights from this text"
    )
    _add_models(evaluate)
    _add_reading(evaluate)

    info = command("info", "describe a database", json=True)
    export = command("export", "write a database as an ARPA or TSV table")
    info.add_argument("database", metavar="DB", nargs="?", type=_database, default=SHIPPED)
    export.add_argument("database", metavar="DB", type=_database, help=f"a file, or {SHIPPED}")
    export.add_argument("-o", "--output", metavar="FILE", required=True, type=Path)

    neural = command("neural", "download and prepare the neural model")
    neural.add_argument(
        "--from", dest="folder", type=Path, help="take it from a folder instead of the network"
    )
    neural.add_argument(
        "--size",
        choices=("small", "large"),
        help="large is better, and needs a fast computer (default: the one you have, else small)",
    )
    command("desktop-entry", "add nwp to the desktop's menu")

    command("pad", "show the pad, whose text goes into the program you came from")
    method = command("input-method", "give chips in other programs, through IBus on Linux")
    add = method.add_mutually_exclusive_group().add_argument
    add("--install", action="store_true", help="add it to the desktop, now and at each login")
    add("--remove", action="store_true", help="stop it, and take it off the desktop")
    return top


def _add_models(command: ArgumentParser, for_typing: bool = True) -> None:
    add = command.add_argument_group("what to predict with").add_argument
    add(
        "--model",
        metavar="DB",
        action="append",
        type=_database,
        help=f"a database, or {SHIPPED} for the shipped one (the default); repeat to mix",
    )
    add("--weight", metavar="W", action="append", type=float, help="one for each --model")
    add(
        "--language",
        metavar="TAG",
        help="of the text, such as es or en-GB; picks the shipped database",
    )
    add("--ngrams-only", action="store_true", help="leave out the built-in network")
    if not for_typing:
        command.set_defaults(school=False, neural=False, no_spelling=False)
        return
    add("--school", action="store_true", help="withhold explicit words altogether")
    add("--neural", action="store_true", help="add the neural model")
    add("--no-spelling", action="store_true", help="offer no corrections")


def _add_building(command: ArgumentParser) -> None:
    defaults = BuildOptions()

    def option(name: str, kind: type, purpose: str) -> None:
        default = getattr(defaults, name.replace("-", "_"))
        purpose += f" (default {default})" if default else ""
        add(
            f"--{name}",
            metavar="N" if kind is int else "X",
            type=kind,
            default=default,
            help=purpose,
        )

    add = command.add_argument_group("method").add_argument
    option("order", int, "the longest n-gram, 1 to 6")
    add("--method", choices=METHODS, default=defaults.method, help="default %(default)s")
    option("factor", float, "stupid-backoff: lower favours longer contexts more")
    option("min-context", int, "backoff: pass over contexts seen less often")
    option("k", float, "add-k: 1 is Laplace, 0 is maximum likelihood")

    add = command.add_argument_group("size (0 is no limit)").add_argument
    option("min-count", int, f"drop rarer n-grams (default 1, or 2 past {LARGE_TEXT:,} words)")
    option("max-ngrams", int, "keep the most useful N n-grams")
    option("max-words", int, "keep the commonest N words")
    option("max-per-context", int, "keep the best N words of each context")

    text = command.add_argument_group("text")
    add = text.add_argument
    add("--language", metavar="TAG", help="such as en or tr (default: worked out from the text)")
    add("--letters-only", action="store_true", help="no capitals, punctuation or numbers")
    option("min-sources", int, "keep only the phrases found in N sources; none may dominate")
    add(
        "--no-names", action="store_true", help="leave out the names of people, places and products"
    )
    add(
        "--lexicon",
        metavar="FILE",
        type=Path,
        help="take the words from this list of words and their frequencies",
    )
    lists = text.add_mutually_exclusive_group().add_argument
    lists("--block-list", metavar="FILE", type=Path, help="words to leave out, one on each line")
    lists("--no-block-list", dest="block_list", action="store_const", const=None, help="keep all")
    command.set_defaults(block_list=defaults.block_list)
    add(
        "--dictionary",
        dest="dictionaries",
        metavar="FILE",
        action="append",
        type=Path,
        default=[],
        help="correctly spelled words, to keep the text's misspellings out; may be repeated",
    )
    add(
        "--weight",
        metavar="SOURCE=W",
        action="append",
        type=_weight,
        default=[],
        help="make sources count W times; SOURCE is a name or a glob; may be repeated",
    )
    option("sample", float, "use this share of the lines, chosen at random")
    option("held-out", float, "keep this share of the lines from training, and score on it")
    add("--refit", action="store_true", help="after scoring, train on the held-out lines too")
    option("seed", int, "for --sample and --held-out")

    add = command.add_argument_group("machine (no effect on the result)").add_argument
    option("workers", int, "threads (default: one for each core that --memory allows)")
    option("memory", int, "megabytes to aim for")


def _add_reading(command: ArgumentParser) -> None:
    add = command.add_argument_group("reading").add_argument
    add("--encoding", metavar="NAME", help="of plain text (default: detected)")
    add(
        "--lines",
        choices=get_args(Lines),
        default="auto",
        help="whether paragraphs are hard-wrapped, or each line is a message (default auto)",
    )
    for name, purpose in (("include", "only"), ("exclude", "all but")):
        purpose = f"in folders and archives, read {purpose} these files; may be repeated"
        add(f"--{name}", metavar="GLOB", action="append", default=[], help=purpose)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def _database(text: str) -> Path | None:
    return None if text == SHIPPED else Path(text)


def _weight(text: str) -> tuple[str, float]:
    pattern, _, weight = text.rpartition("=")
    try:
        return pattern, float(weight if pattern else "")
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not of the form notes.txt=3") from None
