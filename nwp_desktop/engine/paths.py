"""Where settings and data live on this platform."""

from contextlib import suppress
from pathlib import Path

import platformdirs

from nwp_builder.core.language import Language
from nwp_resources import ENGLISH_MODEL


def config_dir() -> Path:
    return _private(platformdirs.user_config_path("nwp", appauthor=False))


def data_dir() -> Path:
    return _private(platformdirs.user_data_path("nwp", appauthor=False))


def profile_path() -> Path:
    return data_dir() / "profile.db"


def databases_dir() -> Path:
    return _private(data_dir() / "databases")


def neural_dir() -> Path:
    return data_dir() / "neural"


def shipped_model(language: Language | None = None) -> Path:
    """The model for a language. English stands in for one that nwp does not ship."""
    if language is None or language.same_as(Language.of("en")):
        return ENGLISH_MODEL
    return language.model or ENGLISH_MODEL


def _private(folder: Path) -> Path:
    """Makes the folder if it can. If not, whatever uses it fails in its own way, and says why."""
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
