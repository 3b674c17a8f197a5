import multiprocessing
import time
from collections import Counter
from contextlib import closing
from functools import partial

import threepigs
from tests.lab.test_match import match
from threepigs import lab
from threepigs.lab import workers
from threepigs.lab.batches import Dealer

RACE = match("race", "easy", "normal", "random")


def test_the_result_is_the_same_however_many_processes_share_the_games():
    alone, shared = (lab.tally_of(RACE, 50, jobs) for jobs in (1, 3))
    assert alone == shared == RACE.tally(range(50))


def test_a_vast_run_starts_at_once_with_no_gaps_and_leaves_no_processes_when_closed():
    before = set(multiprocessing.active_children())
    with closing(workers.batches(lab.Job((RACE,), games=10**12), 2)) as batches:
        tally = sum((next(batches).tallies[0] for _ in range(12)), lab.Tally())
        assert set(multiprocessing.active_children()) > before
    assert set(multiprocessing.active_children()) == before
    assert tally == RACE.tally(range(tally.games))


class Daydreamer:
    """Plays the first game, and never moves in a later one."""

    def __init__(self, first_seeds, seed):
        self._is_awake = seed in first_seeds

    def choose(self, state):
        if not self._is_awake:
            time.sleep(3600)
        return state.actions()[0]


def test_closing_does_not_wait_for_a_bot_that_never_answers(monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_TO_STOP", 0.1)
    seeds, before = [], set(multiprocessing.active_children())
    lab.Match(RACE.game, (lambda seed: seeds.append(seed) or threepigs.bot("easy"),) * 3, 0).play(0)
    dreamers = lab.Match(RACE.game, (partial(Daydreamer, seeds),) * 3, 0)
    with closing(workers.batches(lab.Job((dreamers,), games=100), 2)) as batches:
        assert next(batches).tallies[0].games == 1
    assert set(multiprocessing.active_children()) == before


def test_batches_follow_the_pace_of_the_games_up_to_a_limit():
    def size_after(games, seconds):
        dealer = Dealer(10**12, seconds=0.1)
        dealer.pace(lab.Batch((lab.Tally(moves=Counter({9: games})),), b"", seconds))
        return len(dealer.take())

    assert [size_after(100, seconds) for seconds in (0, 0.05, 0.2, 999)] == [400, 200, 50, 1]
    assert size_after(10**6, 0.01) == 2**17
