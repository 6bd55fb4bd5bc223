"""A build in a process of its own, so that a crash in it cannot take the editor down.

Standard input carries one line of JSON:
    {"sources": [[path, weight], ...], "output": path, "options": {...}, "reading": {...}}
with the fields of BuildOptions and ReadOptions. Standard output carries lines of JSON:
    {"stage", "done", "total"} as it goes, then {"result": ...} or {"error": message}.
The end of standard input cancels the build and leaves nothing behind, so the job also ends with
the program that started it.
"""

import _thread
import json
import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from nwp_builder.core.errors import NwpError
from nwp_builder.options import BuildOptions, Source
from nwp_builder.sources.options import ReadOptions


def main() -> int:
    request = json.loads(sys.stdin.buffer.readline())
    # A program started in the background inherits "ignore", and could not be interrupted.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        from nwp_desktop.engine.training import build_database

        # Only now: on Windows, loading a library blocks while another thread reads the pipe.
        threading.Thread(target=_cancel_at_end_of_input, daemon=True).start()
        options = request.get("options", {})
        for name in ("block_list", "lexicon"):
            if options.get(name):
                options[name] = Path(options[name])
        result = build_database(
            [Source(*source) for source in request["sources"]],
            request["output"],
            BuildOptions(**options),
            ReadOptions(**request.get("reading", {})),
            lambda stage, done, total: _say(stage=stage, done=done, total=total),
        )
    except NwpError as error:
        _say(error=str(error))
        return 1
    except MemoryError:
        _say(error="There is not enough memory. Close other programs, and build again.")
        return 1
    except KeyboardInterrupt:
        return 130
    _say(result=result)
    return 0


def _cancel_at_end_of_input() -> None:
    while os.read(0, 4096):
        pass
    _thread.interrupt_main()


def _say(**message: Any) -> None:
    with suppress(BrokenPipeError):
        print(json.dumps(message), flush=True)


if __name__ == "__main__":
    sys.exit(main())
