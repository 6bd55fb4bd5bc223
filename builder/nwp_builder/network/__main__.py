"""Makes the built-in network: `prepare` numbers the text, and `train` fits the weights."""

import sys
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path

from nwp_builder.core.errors import NwpError
from nwp_builder.network.recipe import Recipe
from nwp_resources import ENGLISH_MODEL

VOCABULARY = 27_000
"""As many tokens as fit in a file of 16 MiB."""


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(prog="python -m nwp_builder.network", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    preparing, training = commands.add_parser("prepare"), commands.add_parser("train")
    preparing.add_argument("sources", nargs="+", type=Path)
    preparing.add_argument("--database", type=Path, default=ENGLISH_MODEL)
    preparing.add_argument("--vocabulary", type=int, default=VOCABULARY)
    training.add_argument("prepared", type=Path)
    training.add_argument("--stop-after", type=int, metavar="STEP")
    defaults = asdict(Recipe())
    for name, default in defaults.items():
        training.add_argument(f"--{name}", type=type(default), default=default)
    for command in (preparing, training):
        command.add_argument("-o", "--output", type=Path, required=True)
    chosen = parser.parse_args(arguments)
    if chosen.command == "prepare":
        from nwp_builder.network.corpus import prepare

        if not 100 <= chosen.vocabulary <= 1 << 16:
            raise NwpError("--vocabulary must be from 100 to 65,536.")
        prepare(chosen.sources, chosen.database, chosen.vocabulary, chosen.output)
    else:
        from nwp_builder.network.train import train

        recipe = Recipe(**{name: getattr(chosen, name) for name in defaults})
        train(chosen.prepared, chosen.output, recipe, chosen.stop_after)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (NwpError, OSError) as error:
        sys.exit(str(error))
