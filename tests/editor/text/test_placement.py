from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from nwp_desktop.editor.text import placement
from nwp_desktop.editor.text.placement import Box, CaretPlace, LastPlace, in_bar

PAGE = Box(0, 0, 600, 400)


def caret_at(x, y, text_follows=False, right_to_left=False):
    line = Box(x, y, 600 - x, 20) if right_to_left else Box(0, y, x, 20)
    return CaretPlace(Box(x, y, 2, 20), line, text_follows, right_to_left, x, line_gap=6)


def beside_caret(widths, height, caret, page, last=None):
    return placement.beside_caret(widths, height, caret, page, last or LastPlace())


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def test_chips_sit_in_the_line_when_they_fit():
    first, second = beside_caret([80, 60], 24, caret_at(100, 50), PAGE)
    assert 100 < first.x < first.right < second.x
    assert first.y == second.y == 48


def test_chips_drop_below_when_text_follows_or_room_runs_out():
    for caret in (caret_at(100, 50, text_follows=True), caret_at(560, 50)):
        assert all(70 <= box.y < 80 for box in beside_caret([80, 60], 24, caret, PAGE))


def test_chips_never_rise_over_the_lines_above():
    assert beside_caret([80, 60], 24, caret_at(560, 378), PAGE) == []
    assert beside_caret([80], 60, caret_at(100, 50), PAGE)[0].y >= 50 - 6


def test_chips_that_have_dropped_below_a_line_stay_put_as_their_widths_change():
    last, caret = LastPlace(), caret_at(400, 50)
    first = beside_caret([150, 150], 24, caret, PAGE, last)[0]
    for widths in ([40, 40], [140, 150], [60]):
        assert beside_caret(widths, 24, caret, PAGE, last)[0][:2] == first[:2]
    next_line = caret_at(20, 76)._replace(line_number=(0, 1))
    assert beside_caret([80, 60], 24, next_line, PAGE, last)[0].y == 74


def test_right_to_left_chips_run_leftwards():
    first, second = beside_caret([80, 60], 24, caret_at(400, 50, right_to_left=True), PAGE)
    assert second.right < first.x < first.right < 400


@given(
    st.lists(st.integers(30, 700), min_size=1, max_size=10),
    st.integers(16, 90),
    st.builds(caret_at, st.integers(0, 598), st.integers(0, 380), st.booleans(), st.booleans()),
)
def test_chips_stay_inside_and_cover_neither_the_line_nor_each_other(widths, height, caret):
    boxes = beside_caret(widths, height, caret, PAGE)
    assert boxes or caret.line.bottom + 4 + height > 400
    for box in boxes:
        assert 0 <= box.x < box.right <= 600
        assert 0 <= box.y < box.bottom <= 400
        assert not overlap(box, caret.line)
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))


@given(st.integers(1, 10), st.booleans())
def test_the_bar_has_equal_cells_along_the_bottom(count, right_to_left):
    boxes = in_bar(count, 110, 50, PAGE, right_to_left)
    assert len(boxes) == count
    assert len({box.width for box in boxes}) == 1
    assert all(box.width >= 110 and box.x >= 0 and box.right <= 600 for box in boxes)
    assert boxes[-1].bottom == 400


def test_a_short_row_is_not_left_far_from_the_next_word():
    last, page = LastPlace(), Box(0, 0, 1000, 600)

    def row(widths, word_x):
        caret = CaretPlace(Box(word_x, 50, 2, 20), Box(0, 50, 900, 20), True, False, word_x)
        return placement.beside_caret(widths, 24, caret, page, last)

    assert row([450, 450], 300)[0].x < 100
    assert row([100, 100], 300)[0].x < 100
    assert row([100, 100], 700)[0].x == 688
