"""Keeps a front end that runs on its own in step with the editor's settings."""

from nwp_builder.core.language import Language
from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.predictor_options import PredictorOptions
from nwp_desktop.editor.settings import Store
from nwp_desktop.editor.system_language import first_language
from nwp_desktop.engine import library


def follow_settings(store: Store, assistant: Assistant) -> None:
    """Reads the settings again, and opens the predictor that they call for unless it is open."""
    store.reload()
    settings = store.settings
    language = Language.of(settings.language) if settings.language else first_language()
    if not language.model and not any(map(language.same_as, library.languages(settings.databases))):
        language = first_language()
    options = PredictorOptions.of(settings, language)
    if (settings.databases, options) != (assistant.ticked, assistant.options):
        assistant.use(settings.databases, options)
        assistant.warm_up()
