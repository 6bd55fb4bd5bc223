"""The names and values of IBus's protocol, as libibus serializes them."""

from collections.abc import Sequence

from dbus_fast import Variant

from nwp_desktop import __version__

BUS = "org.freedesktop.IBus"
BUS_PATH = "/org/freedesktop/IBus"
ENGINE = f"{BUS}.Engine"
NAME = "nwp"
COMPONENT = f"{BUS}.{NAME}"
DESCRIPTION = "Word prediction"

SUPPLIES_TEXT = 1 << 5
PROSE_PURPOSES = (0, 1, 7)
"""Free text, letters and names. The others are numbers, addresses, passwords and terminals."""
PRIVATE_HINT, HIDDEN_HINT = 1 << 11, 1 << 12
_HORIZONTAL = 0


def text(words: str) -> Variant:
    return _object("IBusText", "sv", words, _object("IBusAttrList", "av", []))


def lookup_table(chips: Sequence[tuple[str, str]]) -> Variant:
    labels, faces = [text(key) for key, _ in chips], [text(face) for _, face in chips]
    shape = max(1, len(chips)), 0, False, False, _HORIZONTAL
    return _object("IBusLookupTable", "uubbiavav", *shape, faces, labels)


def component() -> Variant:
    # The layout "default" keeps the writer's own keyboard layout.
    about = NAME, NAME, DESCRIPTION, "other", "MIT", "", "", "default", 0
    engine = _object("IBusEngineDesc", "ssssssssussssssss", *about, "", NAME, *[""] * 6)
    about_all = COMPONENT, DESCRIPTION, __version__, "MIT", "", "", "", ""
    return _object("IBusComponent", "ssssssssavav", *about_all, [], [engine])


def _object(kind: str, signature: str, *values: object) -> Variant:
    return Variant(f"(sa{{sv}}{signature})", [kind, {}, *values])
