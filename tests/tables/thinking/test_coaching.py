import asyncio

import pytest

from support.blocking import Blocking, on_loop
from threepigs.tables.errors import CoachFailed
from threepigs.tables.thinking import coaching
from threepigs.tables.thinking.coaching import Answers, StillThinking


def test_only_the_latest_answers_are_kept_and_only_new_ones_are_charged_for():
    answers, charged = Blocking(Answers(lambda it, _: asyncio.sleep(0, -it), 2, 3)), []
    for number in (0, 1, 2, 3, 1, 0):
        assert answers.to(number, lambda it=number: charged.append(it)) == -number
    assert charged == [0, 1, 2, 3, 0]


def test_a_slow_answer_is_kept_for_the_next_asking_and_too_many_are_not_begun(monkeypatch):
    done, begun = asyncio.Event(), []

    async def work(number, progress):
        progress(0.5)
        await done.wait()
        return number

    answers = Blocking(Answers(work, most_waiting=2, most=9))
    with monkeypatch.context() as patch:
        patch.setattr(coaching, "_WAIT_SECONDS", 0)
        for number in range(3):
            with pytest.raises(StillThinking):
                answers.to(number, lambda it=number: begun.append(it))
        with pytest.raises(StillThinking) as thinking:
            answers.to(0, pytest.fail)
        assert thinking.value.done == 0.5
    on_loop(done.set)
    assert (begun, answers.to(1, pytest.fail)) == ([0, 1], 1)


def test_a_failure_is_not_kept():
    outcomes = [None, CoachFailed("coach_failed")]

    async def work(*_):
        if failure := outcomes.pop():
            raise failure
        return "roll"

    answers = Blocking(Answers(work, 1, 1))
    with pytest.raises(CoachFailed):
        answers.to((), lambda: None)
    assert answers.to((), lambda: None) == "roll"
