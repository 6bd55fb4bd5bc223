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


TEMPLATES = (
    # Databases
    QT_TR_NOOP("{path} does not exist. Check the name, or make it with `nwp build`."),
    QT_TR_NOOP("{path} is not an nwp database. `nwp build` makes one from text."),
    QT_TR_NOOP("{path} was made by a newer nwp. Upgrade nwp to use it."),
    QT_TR_NOOP("{path} is truncated: its end is missing. {cure}"),
    QT_TR_NOOP("{path} is damaged ({detail}). {cure}"),
    QT_TR_NOOP("Build or copy it again, or reinstall nwp if it is the shipped one."),
    QT_TR_NOOP("There is already a database called “{name}”."),
    QT_TR_NOOP(
        'Use a name of 1 to {number} characters, without < > : " / \\ | ? or *, '
        "that has no dot or space at either end."
    ),
    QT_TR_NOOP("Cannot rename “{name}”: {reason}."),
    QT_TR_NOOP("Cannot remove “{name}”: {reason}."),
    QT_TR_NOOP("Cannot read {path}: {reason}."),
    QT_TR_NOOP("Cannot write {path}: {reason}."),
    QT_TR_NOOP("{path} cannot be read: {reason}."),
    # Builds
    QT_TR_NOOP("There are no words in the text to build from."),
    QT_TR_NOOP("Skipped {name}: {reason}"),
    QT_TR_NOOP("There is not enough memory. Close other programs, and build again."),
    QT_TR_NOOP("Every word in the text is on the block list."),
    # Reasons for skipping a file
    QT_TR_NOOP("a picture"),
    QT_TR_NOOP("sound or video"),
    QT_TR_NOOP("a presentation"),
    QT_TR_NOOP("a spreadsheet or table"),
    QT_TR_NOOP("a database or model"),
    QT_TR_NOOP("code or data"),
    QT_TR_NOOP("not text"),
    QT_TR_NOOP("protected by a password"),
    QT_TR_NOOP("protected by a password, or an old Word file"),
    QT_TR_NOOP("an old Word file: save it as .docx"),
    QT_TR_NOOP("a format that is not read: save it as .docx or text"),
    QT_TR_NOOP("an archive that is not read: use .zip"),
    QT_TR_NOOP("an editor's lock or backup file"),
    QT_TR_NOOP("damaged, or not a {suffix} file"),
    QT_TR_NOOP("it holds no text; a scan needs text recognition first"),
    QT_TR_NOOP("a spreadsheet, presentation or drawing"),
    QT_TR_NOOP("no text in it matches the filters"),
    QT_TR_NOOP("packed by a method that is not read: unpack it first"),
    QT_TR_NOOP("{number} of its messages are encrypted or damaged"),
    QT_TR_NOOP("it is not {encoding} text: see byte {number}"),
    QT_TR_NOOP("it is larger than {number} MiB"),
    QT_TR_NOOP("the disk that holds temporary files is full"),
    # The writer's words
    QT_TR_NOOP("{word} is not one word of letters and digits."),
    QT_TR_NOOP(
        "Line {number} of {path} is too long for a list of words. "
        "Put one word or term on each line."
    ),
    QT_TR_NOOP("{path} is not a whole export of nwp's words ({detail})."),
    QT_TR_NOOP("The profile {path} cannot be used: {reason}. It was left as it is.{cure}"),
    QT_TR_NOOP("it is damaged"),
    QT_TR_NOOP(" Move it away to start a new one."),
    QT_TR_NOOP("An abbreviation must stand for 1 to {number} characters."),
    QT_TR_NOOP(
        "Another program is reading the profile, so traces of the removed words "
        "remain on the disk. Close it and remove them again."
    ),
    QT_TR_NOOP("{path} is not an nwp profile. It was left as it is."),
    QT_TR_NOOP("The profile {path} was made by a newer nwp. Upgrade nwp to use it."),
    QT_TR_NOOP("{path} was exported by a newer nwp. Upgrade nwp to import it."),
    # The neural model
    QT_TR_NOOP("The neural model is not on this computer yet. {cure}"),
    QT_TR_NOOP("The neural model was prepared by a newer nwp. {cure}"),
    QT_TR_NOOP("The neural model in {path} is damaged. {cure}"),
    QT_TR_NOOP("The neural model's libraries are not on this computer yet. {cure}"),
    QT_TR_NOOP("Get it in the settings, or run: nwp neural"),
    QT_TR_NOOP("The neural model stopped unexpectedly."),
    QT_TR_NOOP("A part of nwp that runs the neural model is missing. Install nwp again."),
    QT_TR_NOOP(
        "The neural model needs libraries that nwp cannot add to this Python. "
        "Start nwp with start.py, or install it with its neural extra."
    ),
    QT_TR_NOOP(
        "The neural model needs Microsoft's Visual C++ Redistributable (MSVCP140.dll). "
        "Install it from microsoft.com, and try again."
    ),
    QT_TR_NOOP(
        "The neural model's libraries could not be downloaded. Check the connection, and try again."
    ),
    QT_TR_NOOP(
        "The neural model's libraries were not found for this computer. "
        "On a newer Python, try Python 3.14. ({detail})"
    ),
    QT_TR_NOOP(
        "The neural model's libraries could not be installed. "
        "Check the connection and the free disk space, and try again. ({detail})"
    ),
    QT_TR_NOOP(
        "The neural model could not be downloaded from huggingface.co. Check the "
        "connection and the free disk space, and try again. ({detail})"
    ),
    QT_TR_NOOP(
        "Getting the neural model needs {needed} MB of free disk space, and there is {free} MB."
    ),
    QT_TR_NOOP("Another copy of nwp is already getting the neural model."),
    QT_TR_NOOP("{path} has no {name}. Choose a folder that holds {first} and {second} of {model}."),
    QT_TR_NOOP(
        "{path} is incomplete, damaged or from another model than {model}. Download it again."
    ),
    QT_TR_NOOP("The neural model failed ({detail})."),
    QT_TR_NOOP("The neural model stopped answering."),
    # The desktop's menu
    QT_TR_NOOP("Cannot make a shortcut to {program} in the Start menu."),
    # Speech
    QT_TR_NOOP("no voice was found"),
)
_SYSTEM_ERRORS = (
    QT_TR_NOOP("Permission denied"),
    QT_TR_NOOP("No such file or directory"),
    QT_TR_NOOP("No space left on device"),
    QT_TR_NOOP("Read-only file system"),
    QT_TR_NOOP("Is a directory"),
    QT_TR_NOOP("Not a directory"),
    QT_TR_NOOP("File name too long"),
)
_NESTED = ("reason", "cure")
"""The fields that hold another message, which is translated in turn."""


def translated(message: object) -> str:
    """An error or a reason, in the writer's language where that is known."""
    text = str(message)
    if "\n" in text:
        return "\n".join(map(translated, text.split("\n")))
    for template in (*TEMPLATES, *_SYSTEM_ERRORS):
        if found := _pattern(template).fullmatch(text):
            fields = found.groupdict()
            fields |= {name: translated(fields[name]) for name in _NESTED if name in fields}
            return tr(template).format(**fields)
    return text


@cache
def _pattern(template: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(template)))
