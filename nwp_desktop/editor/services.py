"""What all the pages of a window share."""

from dataclasses import dataclass

from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.files.recovery import Recovery
from nwp_desktop.editor.settings import Store


@dataclass(frozen=True)
class Services:
    """The settings, the predictor and crash recovery, of which a window has one each."""

    store: Store
    assistant: Assistant
    recovery: Recovery
