"""What the frozen nwp runs first."""

import contextlib
import io
import os
import sys

_ERROR_ICON = 0x10


def restore_environment() -> None:
    """Undoes PyInstaller's changes, so that programs which nwp starts use their own libraries."""
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # Without these, another nwp that this one starts sets itself up from the beginning.
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]


def run_command() -> int:
    from nwp_desktop.engine.processes import run_module_if_asked

    run_module_if_asked()
    from nwp_desktop.cli.main import main

    if sys.platform == "win32" and sys.stderr is None:
        # There is no console, so the reason for a failure goes in a message box.
        import ctypes

        with contextlib.redirect_stderr(io.StringIO()) as said:
            status = main()
        if status and (reason := said.getvalue().rpartition("nwp: ")[2]):
            ctypes.windll.user32.MessageBoxW(None, reason, "nwp", _ERROR_ICON)
        return status
    return main()


def start() -> int:
    restore_environment()
    match sys.argv[1:]:
        case ["--self-check"]:
            import self_check

            self_check.run()
        case ["--add-to-path" | "--remove-from-path" as option]:
            import user_path

            user_path.update(is_listed=option == "--add-to-path")
        case _:
            return run_command()
    return 0


if __name__ == "__main__":
    sys.exit(start())
