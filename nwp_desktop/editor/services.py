"""What all the pages of a window share."""

from typing import NamedTuple

from nwp_desktop.editor.assistant import Assistant
from nwp_desktop.editor.files.recovery import Recovery
from nwp_desktop.editor.settings import Store


class Services(NamedTuple):
    """The settings, the predictor and crash recovery, of which a window has one each."""

    store: Store
    assistant: Assistant
    recovery: Recovery
