"""`level1` to `level8`. The benchmark measures each step closely."""

from itertools import pairwise

import pytest

import threepigs
from tests.bots.dice.kernel.logs import decisions
from tests.games.playouts import random_game
from threepigs import lab
from threepigs.bots.ladder import LADDER
from threepigs.games import GAMES


@pytest.mark.parametrize(("below", "level"), list(pairwise(LADDER)))
def test_each_level_of_the_dice_game_beats_the_one_below_but_not_by_far(below, level):
    games = lab.KernelMatch(threepigs.load("dice"), (level, below), 1).games(range(500))
    assert 0.55 < lab.Tally.of(games).wins["bot", 0] / 500 < 0.72


@pytest.mark.parametrize("name", GAMES)
def test_the_top_of_the_ladder_is_the_expert(name):
    states = [it for it in random_game(threepigs.load(name, players=3))[0] if it.actions()][:20]
    top, expert = threepigs.bot("level8", 1), threepigs.bot("expert", 1)
    assert list(map(top.choose, states)) == list(map(expert.choose, states))


@pytest.mark.parametrize("level", LADDER[:5])
def test_a_lower_level_spares_a_finished_house_when_it_can(level):
    bot, spared = threepigs.bot(level, 0), 0
    for seed in range(25):
        for state, compiled in decisions(threepigs.load("dice"), [level], seed):
            if state.phase == "blow":
                kind = [
                    it for it in state.actions() if not state.houses[it.seat][it.house].has_roof
                ]
                if 0 < len(kind) < len(state.actions()):
                    assert {compiled, str(bot.choose(state))} <= set(map(str, kind))
                    spared += 1
    assert spared
