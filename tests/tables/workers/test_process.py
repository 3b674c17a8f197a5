import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import threepigs
from support.blocking import on_loop
from threepigs.bots.compiled import Unavailable
from threepigs.tables.errors import Refused
from threepigs.tables.thinking import advice
from threepigs.tables.thinking.bot_turns import choice
from threepigs.tables.workers import coach_queue
from threepigs.tables.workers.process import LOW, LOWER, Worker, WorkerDied

STATE = threepigs.load("chase").start()


def test_a_worker_chooses_as_the_bot_would_and_outlives_a_crash(capfd):
    state = threepigs.load("dice", flowerpots={"door": 0, "window": 0}).start()
    state = state.play("roll").play("dice door door window window roof")
    with closing(Worker()) as worker:
        with pytest.raises(WorkerDied, match="ended"):
            worker.call(choice, ("clever", 1, state))
        assert "BadOption" in capfd.readouterr().err
        for seed in range(5):
            assert worker.call(choice, ("random", seed, state)) == choice("random", seed, state)


def test_closing_a_worker_lets_go_of_whoever_waits_for_it():
    with ThreadPoolExecutor(1) as thread, closing(Worker()) as worker:
        waiting = thread.submit(worker.call, time.sleep, [600])
    assert isinstance(waiting.exception(), WorkerDied)


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has no niceness.")
@pytest.mark.parametrize(("priority", "niceness"), [(LOW, 10), (LOWER, 15)])
def test_a_worker_is_nice(priority, niceness):
    with closing(Worker(priority)) as worker:
        assert worker.call(os.nice, [0]) == min(19, os.nice(0) + niceness)


@pytest.mark.parametrize(("priority", "flag"), [(LOW, 0x4000), (LOWER, 0x40)])
def test_on_windows_a_worker_is_started_with_a_low_priority_class(monkeypatch, priority, flag):
    def start(*_, creationflags, **__):
        raise LookupError(creationflags)

    monkeypatch.setattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0x4000, raising=False)
    monkeypatch.setattr(subprocess, "IDLE_PRIORITY_CLASS", 0x40, raising=False)
    monkeypatch.setattr(subprocess, "Popen", start)
    with pytest.raises(LookupError, match=f"^{flag}$"):
        Worker(priority).call(print, ())


@pytest.mark.parametrize(
    ("work", "seconds", "code"),
    [(Unavailable, 60, "no_coach"), (advice.hint, 0.001, "coach_failed")],
)
def test_a_coach_that_cannot_run_or_is_out_of_time_refuses(monkeypatch, work, seconds, code):
    monkeypatch.setattr(advice, "hint", work)
    monkeypatch.setattr(coach_queue, "_HINT_SECONDS", seconds)
    with closing(coach_queue.CoachQueue()) as coach, pytest.raises(Refused) as refusal:
        on_loop(coach.hint, STATE, print)
    assert refusal.value.code == code


def test_a_reviews_progress_comes_back_from_its_process():
    race, shares = threepigs.load("race"), []
    played = advice.Played(race.start(), ("roll", "die 1"), (), frozenset())
    with closing(coach_queue.CoachQueue()) as coach:
        assert on_loop(coach.review, played, shares.append)["reviewed"] == 2
    assert shares == [0.5, 1]
