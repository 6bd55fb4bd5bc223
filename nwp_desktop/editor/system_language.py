"""The language to write in, as far as the system's own settings tell."""

from PySide6.QtCore import QLocale

from nwp_builder.core.language import Language


def system_language() -> Language:
    """The one that the system prefers, which nwp may not have."""
    return _preferred()[0]


def first_language() -> Language:
    """The first of the system's languages that nwp ships, or else English."""
    english = Language.of("en")
    return next(filter(None, map(nearest_shipped, [*_preferred(), english])), english)


def nearest_shipped(language: Language) -> Language | None:
    """If the language names no region, the system's region chooses its spelling."""
    region = language.region or QLocale.territoryToCode(QLocale().territory())
    return Language.of(f"{language.code}-{region}").nearest_shipped()


def _preferred() -> list[Language]:
    tags = [tag for tag in QLocale().uiLanguages() if tag != QLocale.c().name()]
    return [Language.of(tag) for tag in tags or ["en"]]
