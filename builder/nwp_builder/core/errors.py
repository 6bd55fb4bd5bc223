"""Failures that are expected, as opposed to bugs."""


class NwpError(Exception):
    """Its text is fit to show the user: it names the cause and, where there is one, the cure."""


class ModelError(NwpError):
    """A database is missing, foreign, damaged or too new."""
