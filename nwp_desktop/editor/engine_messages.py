"""Translates what the engine and the builder say, which have no Qt and speak only English.

Each message is matched against the templates here, so it may come from another process too.
A message with no template is shown in English. A test checks each template against the source.
"""

import re
from functools import cache

from nwp_desktop.editor.translation import tr


def QT_TR_NOOP(text: str) -> str:
    """Marks a text for pyside6-lupdate, which looks for this name."""
    return text


# A field called "reason" holds another message, which is translated in turn.
TEMPLATES = (
    QT_TR_NOOP("There is already a database called “{name}”."),
    QT_TR_NOOP("Cannot rename “{name}”: {reason}."),
    QT_TR_NOOP("Cannot remove “{name}”: {reason}."),
)


def translated(message: object) -> str:
    """An error, a reason or a stage of progress, in the writer's language where that is known."""
    text = str(message)
    for template in TEMPLATES:
        if found := _pattern(template).fullmatch(text):
            fields = found.groupdict()
            if "reason" in fields:
                fields["reason"] = translated(fields["reason"])
            return tr(template).format(**fields)
    return text


@cache
def _pattern(template: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(template)), re.DOTALL)
