from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from nwp_desktop.engine.spelling.edit_index import EditIndex, first_places

WORDS = st.text("abcж", min_size=1, max_size=7)


@given(st.lists(WORDS, max_size=60), WORDS, st.integers(0, 3))
def test_the_index_agrees_with_comparing_each_word(words, typed, reach):
    index = EditIndex(words)

    def listed(found):
        return [words[place] for place in first_places(found, len(words), len(words))]

    whole, start = index.search(typed, reach)
    assert index.equal(typed) == (start[0], whole[0])
    for edits in range(reach + 1):
        assert listed(whole[edits]) == [w for w in words if OSA.distance(typed, w) <= edits]
        assert listed(start[edits]) == [
            word
            for word in words
            if any(OSA.distance(typed, word[: end + 1]) <= edits for end in range(len(word)))
        ]


def test_words_longer_than_the_index_match_nothing():
    index = EditIndex(["a" * 40, "ab"])
    assert index.search("a" * 40, 2) == ([0, 0, 0], [0, 0, 0])
    assert index.equal("a" * 40) == (0, 0)
