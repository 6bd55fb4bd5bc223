"""An offline desktop editor that predicts the next word."""

from nwp_builder.core.errors import NwpError
from nwp_desktop.engine.predictor import Predictor
from nwp_desktop.engine.proofreading.mistake import Mistake
from nwp_desktop.engine.suggestion import Kind, Suggestion

__all__ = ["Kind", "Mistake", "NwpError", "Predictor", "Suggestion"]
__version__ = "0.1.0"
