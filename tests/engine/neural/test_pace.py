import pytest

from nwp_desktop.engine.neural.pace import Pace


def judge(answer_seconds, key_seconds, keys=100, loading_seconds=0):
    """Whether a model is called slow, if its answer is lost when the next key comes first."""
    now = 0.0
    pace = Pace(lambda: now)
    for key in range(keys):
        now = key * key_seconds
        pace.note_question()
        pauses = key % 5 == 0
        if now >= loading_seconds and (answer_seconds < key_seconds or pauses):
            now += answer_seconds
            pace.note_answer()
        if pace.is_mostly_late:
            return True
    return False


@pytest.mark.parametrize("key_seconds", [0.08, 0.4, 2])
def test_a_model_that_answers_in_time_is_not_called_slow(key_seconds):
    assert not judge(0.15, key_seconds)


@pytest.mark.parametrize("key_seconds", [0.4, 2])
def test_a_model_that_answers_late_is(key_seconds):
    assert judge(0.6, key_seconds)


def test_a_few_late_answers_are_not_enough():
    assert not judge(0.6, 2, keys=15)


def test_the_wait_for_loading_does_not_count():
    assert not judge(0.1, 1, loading_seconds=60)
