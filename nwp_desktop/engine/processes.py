"""Starts one of nwp's modules as a child process, both under Python and in a frozen build."""

import sys

RUN_MODULE = "--run-module"

if sys.platform == "win32":
    import subprocess

    NO_WINDOW = subprocess.CREATE_NO_WINDOW
    LOW_PRIORITY = subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    NO_WINDOW = LOW_PRIORITY = 0


def is_frozen() -> bool:
    """Whether this is a frozen build, in which sys.executable is nwp and not Python."""
    return bool(getattr(sys, "frozen", False))


def module_command(module: str, *arguments: str) -> list[str]:
    """The command line that runs a module of nwp_desktop as a program."""
    # With -P, a folder or Python file among the writer's documents is not imported.
    options = [RUN_MODULE] if is_frozen() else ["-P", "-m"]
    return [sys.executable, *options, module, *arguments]


def run_module_if_asked() -> None:
    """In a frozen build that `module_command` started, runs the module and exits.

    The build's entry point calls this before it reads its own arguments.
    """
    match sys.argv:
        case [program, option, module, *arguments] if (
            is_frozen() and option == RUN_MODULE and module.startswith("nwp_desktop.")
        ):
            import runpy

            sys.argv = [program, *arguments]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
            sys.exit(0)
