"""Puts what the window shows into the writer's language, through Qt's translation tools."""

from PySide6.QtCore import QCoreApplication


def tr(text: str, hint: str = "", count: int = -1, /) -> str:
    """Translates `text`, which must be a literal so that pyside6-lupdate finds it.

    The `hint` tells translators which meaning is wanted. For a plural, pass a `count`:
    `tr("%Ln word(s)", "", 1200)` gives "1,200 words".
    """
    # lupdate files every plain call of tr() under the empty context.
    translated = QCoreApplication.translate("", text, hint, count)
    if count < 0:
        return translated
    # English has no catalogue, so its plurals are made here.
    return translated.replace("(s)", "" if count == 1 else "s")
