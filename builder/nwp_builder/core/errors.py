"""Failures that are expected, as opposed to bugs."""


class NwpError(Exception):
    """A failure to show to the user. Its text names the cause and, if there is one, the cure."""


class ModelError(NwpError):
    """A database is missing, foreign, damaged or too new."""
