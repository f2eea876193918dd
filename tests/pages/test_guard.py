"""Heavy work is stopped or made to wait, and the shared cache stays within its bounds."""

import threading
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest

from pages.visitor import cache, guard
from solvers import solve
from solvers.core.errors import LimitError
from solvers.core.pacing import checkpoint
from solvers.heaps.presets import EXAMPLE
from solvers.locale import verbatim


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves only when a test works or the guard sleeps."""
    state = SimpleNamespace(worked=0.0, slept=0.0)

    def sleep(seconds):
        state.slept += seconds

    fake = SimpleNamespace(thread_time=lambda: state.worked, monotonic=lambda: state.worked + state.slept, sleep=sleep)
    monkeypatch.setattr(guard, "time", fake)
    return state


@pytest.fixture
def taken(monkeypatch):
    """The heavy turn, held by someone else."""
    taken = threading.Lock()
    taken.acquire()
    monkeypatch.setattr(guard, "_heavy_turn", taken)
    monkeypatch.setattr(guard, "_PATIENCE", 0)
    return taken


def work(clock, seconds):
    for _step in range(round(seconds * 20)):
        clock.worked += 0.05
        checkpoint()


def test_endless_work_is_stopped_and_frees_its_turn(clock):
    with pytest.raises(LimitError, match="stopped after 30 seconds"), guard.paced():
        work(clock, 1000)
    assert clock.worked < 31 and clock.slept == 0
    with guard.paced():
        work(clock, 2)


@pytest.mark.parametrize("interruptible", [True, False])
def test_heavy_work_gives_way_to_a_newer_click_unless_it_is_an_act(clock, monkeypatch, interruptible):
    looks = []
    monkeypatch.setattr(guard.wire, "give_way", lambda: looks.append(clock.worked))
    with guard.paced(interruptible=interruptible):
        work(clock, 1)
    assert bool(looks) == interruptible and all(look > 0.5 for look in looks)


def test_long_work_rests_while_another_page_is_drawn(clock, monkeypatch):
    monkeypatch.setattr(guard, "_quick", {"another visitor"})
    with guard.waited_for(), guard.paced():
        work(clock, 0.15)
        assert clock.slept == 0
        work(clock, 2)
    assert clock.slept > 3 * clock.worked


def test_only_one_heavy_task_runs_while_light_ones_go_on(clock, taken):
    with guard.paced():
        work(clock, 0.3)
    with pytest.raises(guard.BusyError), guard.paced():
        work(clock, 2)
    assert taken.locked()


def test_a_drawing_keeps_the_heavy_turn_to_its_end(clock):
    with guard.waited_for():
        for _part in range(2):
            with guard.paced():
                work(clock, 1)
            assert guard._heavy_turn.locked()
    assert not guard._heavy_turn.locked()


def test_a_vast_range_waits_for_its_turn_before_its_starts_are_made(clock, taken):
    with guard.paced():
        assert solve(EXAMPLE).values
    with pytest.raises(guard.BusyError), guard.paced():
        solve(replace(EXAMPLE, where="1 <= S <= 1000000", end="sum >= 1000100"))


def test_the_cache_forgets_the_oldest_results_past_its_size():
    made = []

    @cache.cached
    def result(name):
        made.append(name)
        return SimpleNamespace(nbytes=cache.MAX_BYTES * 0.4)

    for name in "abacab":
        result(name)
    assert made == list("abcb")


def test_a_result_that_grew_during_a_drawing_is_weighed_again():
    result = cache.cached(lambda name: SimpleNamespace(nbytes=1))
    with cache.lending():
        first, second = result("a"), result("b")
        first.nbytes = second.nbytes = cache.MAX_BYTES * 0.6
    assert result("b") is second and result("a") is not first


def test_quick_drawings_go_one_by_one_and_a_stuck_one_holds_nobody_for_long(monkeypatch):
    def draw():
        with guard.waited_for():
            drawn.set()

    for lease, waits in ((60, True), (0.01, False)):
        monkeypatch.setattr(guard, "_TURN_SECONDS", lease)
        drawn, other = threading.Event(), threading.Thread(target=draw)
        with guard.waited_for():
            other.start()
            assert drawn.wait(0.1 if waits else 30) != waits
        assert drawn.wait(30)
        other.join()


def test_a_spinner_is_shown_only_for_slow_work(clock, monkeypatch):
    shown = []
    monkeypatch.setattr(guard.st, "spinner", lambda words: nullcontext(shown.append(words)))
    with guard.waiting(verbatim("quick")):
        checkpoint()
    with guard.waiting(verbatim("slow")):
        work(clock, 0.4)
    assert shown == ["slow"]
