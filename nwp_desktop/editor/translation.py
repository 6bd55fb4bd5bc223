"""Puts what the window shows into the writer's language, through Qt's translation tools."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from nwp_builder.core.language import Language
from nwp_resources import FOLDER

TRANSLATIONS = FOLDER / "translations"
_SOURCE_LANGUAGE = QLocale.Language.English
_LARGEST_COUNT = 2**31 - 1


def tr(text: str, hint: str = "", count: int = -1, /) -> str:
    """Translates `text`, which must be a literal, outside any f-string, for lupdate to find it.

    The `hint` tells translators which meaning is wanted. For a plural, pass a `count`:
    `tr("%Ln word(s)", "", 1200)` gives "1,200 words".
    """
    # lupdate files every plain call of tr() under the empty context.
    translated = QCoreApplication.translate("", text, hint, min(count, _LARGEST_COUNT))
    if count < 0:
        return translated
    # English has no catalogue, so its plurals are made here.
    return translated.replace("(s)", "" if count == 1 else "s")


def install_translations(app: QCoreApplication) -> list[QTranslator]:
    """Loads ours and Qt's own, for the first of the system's languages that the window speaks."""
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for locale in map(QLocale, QLocale().uiLanguages()):
        if locale.language() == _SOURCE_LANGUAGE:
            break
        ours, qts = QTranslator(app), QTranslator(app)
        if ours.load(locale, "nwp", "_", str(TRANSLATIONS)):
            # Qt has Portuguese only as pt_BR, so the language's usual region is tried as well.
            for each in (locale, QLocale(locale.language())):
                if qts.load(each, "qtbase", "_", qt_folder):
                    break
            return [each for each in (qts, ours) if app.installTranslator(each)]
    return []


def number(value: float, decimals: int = 0) -> str:
    """With the writer's own decimal mark and grouping."""
    return QLocale().toString(float(value), "f", decimals)


def percent(value: float, decimals: int = 0) -> str:
    return tr("{number}%").format(number=number(value, decimals))


def language_name(tag: str) -> str:
    """The language's own name for itself, which its speakers know in any window."""
    language = Language.of(tag)
    if not language.is_determined:
        return tr("Unknown language")
    if language.name != tag:
        return language.name
    locale = QLocale(language.code)
    is_known = locale.language() == QLocale.codeToLanguage(language.code)
    return (language.capitalize(locale.nativeLanguageName()) if is_known else "") or tag
