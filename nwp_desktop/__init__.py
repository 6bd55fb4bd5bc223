"""An offline desktop editor that predicts the next word."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Kind", "Mistake", "NwpError", "Predictor", "Suggestion"]
__version__ = "0.1.0"

_MODULES = {
    "Kind": "nwp_desktop.engine.suggestion",
    "Mistake": "nwp_desktop.engine.proofreading.mistake",
    "NwpError": "nwp_builder.core.errors",
    "Predictor": "nwp_desktop.engine.predictor",
    "Suggestion": "nwp_desktop.engine.suggestion",
}

if TYPE_CHECKING:
    from nwp_builder.core.errors import NwpError
    from nwp_desktop.engine.predictor import Predictor
    from nwp_desktop.engine.proofreading.mistake import Mistake
    from nwp_desktop.engine.suggestion import Kind, Suggestion
else:

    def __getattr__(name):
        """Imports a public name on first use, so that a program loads only what it needs."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)

    def __dir__():
        return sorted({*globals(), *__all__})
