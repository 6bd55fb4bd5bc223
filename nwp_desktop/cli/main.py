"""The entry point: runs a command and turns expected failures into messages."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from nwp_builder.core.errors import NwpError
from nwp_desktop.cli import commands
from nwp_desktop.cli.arguments import parser
from nwp_desktop.cli.terminal import printable


def main(arguments: Sequence[str] | None = None) -> int:
    # The network uses one thread, so NumPy need not start more.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_streams()
    chosen = parser().parse_args(arguments)
    try:
        status: int | None = getattr(commands, chosen.command.replace("-", "_"))(chosen)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again at exit, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (NwpError, OSError) as error:
        print("nwp:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return 1
    except MemoryError:
        print("nwp: There is not enough memory. For a build, lower --memory.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("nwp: Interrupted. No file was changed.", file=sys.stderr)
        return 130
    return status or 0


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        # Python has no stream where the descriptor was closed, or in a program with no console.
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # For a pipe or a file, Windows would use a code page that lacks most letters.
            is_code_page = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(
                encoding="utf-8" if is_code_page else None, errors="backslashreplace"
            )
