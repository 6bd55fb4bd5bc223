"""Runs one of nwp's modules in a process of its own."""

from collections.abc import Sequence

from PySide6.QtCore import QProcess

from nwp_desktop.engine.processes import module_command


def start_module(process: QProcess, module: str, arguments: Sequence[str] = ()) -> None:
    # A traceback could quote the writer's text.
    process.setStandardErrorFile(QProcess.nullDevice())
    program, *rest = module_command(module, *arguments)
    process.start(program, rest)
