"""The one error that the downloaded model raises."""

from nwp_builder.core.errors import NwpError

CURE = "Get it in the settings, or run: nwp neural"


class NeuralError(NwpError):
    """The neural model cannot be fetched or used."""
