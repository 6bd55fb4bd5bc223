from hypothesis import given
from hypothesis import strategies as st

from nwp_desktop.editor.text.fences import Fences
from nwp_desktop.editor.text.lines import Edit, Lines, Point

texts = st.lists(st.sampled_from(["```", "\n", "\n```\n", "a"]), max_size=8).map("".join)


@given(texts, st.data())
def test_following_edits_finds_the_same_code_as_reading_afresh(text, data):
    lines = Lines(text)
    fences = Fences(lines.texts)
    for _ in range(3):
        text, inserted = lines.plain_text(), data.draw(texts)
        cuts = sorted(data.draw(st.integers(0, len(text))) for _ in range(2))
        start, end = (Point(0, 0).after(text[:cut]) for cut in cuts)
        edit = Edit(start, end, inserted, ["\n"] * inserted.count("\n"))
        lines.apply(edit)
        fences.follow(edit)
        fresh = Fences(lines.texts)
        assert all(fences.is_code(n) == fresh.is_code(n) for n in range(len(lines.texts)))
