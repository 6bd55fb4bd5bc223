"""Writes `spellings-US.txt` and `spellings-GB.txt`, which pair American and British spellings.

    python resources/recipes/english_spellings.py

It needs `wordfreq` and SCOWL's lists from Debian's `wamerican` and `wbritish`. A word is paired
only where it is always wrong: "cheque" becomes "check" in America, but "check" stays in Britain.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from wordfreq import word_frequency

from nwp_desktop.engine.variants import spellings_file
from nwp_resources import LANGUAGES

LISTS = {"US": "american-english", "GB": "british-english"}
DIFFERENCES = """or/our iz/is yz/ys er/re ered/red ering/ring l/ll ll/l ense/ence ens/enc og/ogue
oged/ogued oging/oguing e/ae e/oe gray/grey mold/mould molt/moult molder/moulder plow/plough
skep/scep pajam/pyjam check/chequ check/cheque tire/tyre gram/gramme mustach/moustach
aluminum/aluminium jewelry/jewellery coz/cos sulf/sulph practic/practis licens/licenc
dgment/dgement aging/ageing artifact/artefact airplane/aeroplane erab/rab specialt/specialit
draft/draught curb/kerb story/storey stories/storeys ax/axe omelet/omelette yogurt/yoghurt
mollusk/mollusc p/pp"""
"""Each is the American letters, and then the British."""
NOT_PAIRS = ("prise", "draughts", "chequers", "patine", "apprize", "louvred")
"""The starts of words that the rules would pair with a word of another sense."""
ONLY_BRITISH = "programme programmes licence licences practise practises storey storeys"
"""Words that the American list allows, but that no American is taught."""
USUAL_SHARE = 0.5
"""The American list also allows "theatre". Its own form wins if it is this common beside that."""


def main() -> None:
    american, british = (_read(LISTS[region]) for region in ("US", "GB"))
    american -= set(ONLY_BRITISH.split())
    changes = [tuple(pair.split("/")) for pair in DIFFERENCES.split()]
    to_british = _pairs(american, british, changes)
    to_american = _pairs(british, american, [change[::-1] for change in changes])
    for word, other in to_british.items():
        if word_frequency(word, "en") > USUAL_SHARE * word_frequency(other, "en"):
            to_american.setdefault(other, word)
    for region, pairs in (("US", to_american), ("GB", to_british)):
        lines = [f"{word} {own}\n" for word, own in pairs.items() if not word.startswith(NOT_PAIRS)]
        (LANGUAGES / "en" / spellings_file(region)).write_text("".join(sorted(lines)), "utf-8")


def _pairs(other: set[str], own: set[str], changes: list[tuple[str, ...]]) -> dict[str, str]:
    """For each word that only the other region has, its spelling in this one."""
    pairs = {}
    for word in other - own:
        once = list(_changed(word, changes))
        twice = [form for changed in once for form in _changed(changed, changes)]
        right = [form for form in once + twice if form in own]
        if right and word.islower() and "'" not in word:
            # A form that only this region has is the counterpart; another may be a different word.
            pairs[word] = min(right, key=lambda form: form in other)
    return pairs


def _read(name: str) -> set[str]:
    return set(Path("/usr/share/dict", name).read_text("utf-8").split())


def _changed(word: str, changes: list[tuple[str, ...]]) -> Iterator[str]:
    for old, new in changes:
        for match in re.finditer(old, word):
            yield word[: match.start()] + new + word[match.end() :]


if __name__ == "__main__":
    main()
