"""Keeps a front end that runs on its own in step with the editor's settings."""

from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.settings import Store
from nwp_desktop.editor.system_language import first_language


def follow_settings(store: Store, assistant: Assistant) -> None:
    """Reads the settings again, and opens the predictor that they call for unless it is open."""
    store.reload()
    settings, usual = store.settings, store.settings.usual_language()
    if assistant.follow(settings, usual if settings.serves(usual) else first_language()):
        assistant.warm_up()
