from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from nwp_desktop.engine import turns


def test_only_other_threads_wait_and_only_while_a_key_is_answered(monkeypatch):
    now, naps = [0.0], []
    clock = SimpleNamespace(perf_counter=lambda: now[0], sleep=naps.append)
    monkeypatch.setattr(turns, "time", clock)
    turns.hold_background()
    with ThreadPoolExecutor(1) as other:
        turns.give_way()
        assert naps == []
        other.submit(turns.give_way).result()
        now[0] += 1
        other.submit(turns.give_way).result()
    assert len(naps) == 1
    assert 0 < naps[0] < 0.02
