import re

import pytest

from nwp_builder.core.blocklist import BlockList
from nwp_builder.core.errors import NwpError
from nwp_resources import BLOCK_LIST

SHIPPED = BlockList(BLOCK_LIST)
BLOCKED = """fuck fucking motherfuckers clusterfuck fuuuuck shit shit's shitty bullshitting cunts
asshole dumbass bitches wanker twat slut nigger niggas faggots kike tranny retarded wetbacks"""
SPARED = {
    "identity": "gay lesbian queer trans transgender homosexual bisexual jew jewish muslim black"
    " asian gypsy romani disabled blind deaf autistic dwarf",
    "health and the body": "breast breasts nipple penis vagina vulva clitoris testicles anus anal"
    " semen sex sexual rape abortion condom orgasm erection menstruation retardation spasticity",
    "names": "scunthorpe dickens dickinson hancock hitchcock niger nigeria pissarro yamashita"
    " cushitic fukushima wankel slutsky babitch cummings fagan essex montenegro pakistan japan",
    "ordinary words": "assess assassin class bass cocktail cockpit peacock shiitake shitake snigger"
    " niggling swanky saltwater arsenal parse debugger retardant mustard spice raccoon title hoe"
    " screw balls cracker pussycat booby homo therapist damn hell",
}


def test_slurs_and_obscenities_are_blocked_in_their_many_forms():
    assert [word for word in BLOCKED.split() if word not in SHIPPED] == []


@pytest.mark.parametrize("kind", SPARED)
def test_neutral_and_innocent_words_are_spared(kind):
    assert [word for word in SPARED[kind].split() if word in SHIPPED] == []


def test_each_entry_is_one_lower_case_word_listed_once():
    lines = BLOCK_LIST.read_text(encoding="utf-8").splitlines()
    entries = [line for line in lines if line and not line.startswith("#")]
    assert [entry for entry in entries if not re.fullmatch(r"\*?[a-z]+\*?", entry)] == []
    assert len(set(entries)) == len(entries)


def test_a_users_list_takes_wildcards_comments_and_any_usual_encoding(tmp_path):
    (tmp_path / "list.txt").write_text("Café # why\r\npre*\r\n*post\r\n*mid*\r\n", "utf-16")
    blocked = BlockList(tmp_path / "list.txt")
    assert all(word in blocked for word in ("café", "café's", "prefix", "outpost", "amidst"))
    assert not any(word in blocked for word in ("cafés", "why", "spree", "poster"))


def test_a_phrase_in_a_users_list_is_refused(tmp_path):
    (tmp_path / "list.txt").write_text("one\nson of a gun\n")
    with pytest.raises(NwpError, match=r"(?i)line 2"):
        BlockList(tmp_path / "list.txt")
