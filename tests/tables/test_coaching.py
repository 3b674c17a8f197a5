import os
import time

import pytest

from threepigs.bots.compiled import Unavailable
from threepigs.tables.coaching import Desk, Question


def question(work, *about):
    return Question("dice", work, about)


@pytest.fixture
def desk():
    opened = Desk(seconds=60, most_waiting=2, most_kept=3)
    yield opened
    opened.close()


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has no niceness.")
def test_the_coach_thinks_in_another_process_behind_the_bots(desk):
    assert int(desk.ask(question(os.getpid)).result()) != os.getpid()
    assert int(desk.ask(question(os.nice, 0)).result()) >= min(19, os.nice(0) + 15)


def test_only_the_latest_answers_are_kept(desk):
    questions = [question(abs, -number) for number in range(4)]
    assert [desk.ask(it).result() for it in questions] == ["0", "1", "2", "3"]
    assert [desk.asked(it) is not None for it in questions] == [False, True, True, True]


def test_a_missing_engine_is_a_refusal(desk):
    assert desk.ask(question(Unavailable, "No Numba.")).result().code == "no_coach"


def test_a_desk_fills_up_and_closing_it_lets_everyone_go(desk):
    answers = []
    for seconds in (600, 601):
        assert not desk.is_full()
        answers.append(desk.ask(question(time.sleep, seconds)))
    assert desk.is_full()
    desk.close()
    assert [answer.result().code for answer in answers] == ["coach_failed"] * 2


def test_the_coach_gives_up_when_its_time_is_out(caplog):
    desk = Desk(seconds=0.05, most_waiting=1, most_kept=1)
    assert desk.ask(question(time.sleep, 600)).result().code == "coach_failed"
    assert "could not answer" in caplog.text
    desk.close()
