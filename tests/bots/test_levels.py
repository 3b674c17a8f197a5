import random
from dataclasses import replace

import pytest

import threepigs
from tests.games.playouts import at_every_size, label, play_out, random_game
from threepigs import BadOption, bots
from threepigs.bots import dice
from threepigs.games import GAMES


@pytest.mark.parametrize("game", list(at_every_size()), ids=label)
def test_every_level_plays_legal_moves_to_the_end(game):
    levels = bots.levels(game.name)
    seated = [levels[(game.players + seat) % len(levels)] for seat in range(game.players)]
    states, _ = play_out(game, 0, [threepigs.bot(level, seed=0) for level in seated])
    assert states[-1].winners()


@pytest.mark.parametrize(
    ("name", "level"), [(name, level) for name in GAMES for level in bots.levels(name)]
)
def test_a_seed_decides_a_bots_choices_and_the_global_generator_is_left_alone(name, level):
    states = [state for state in random_game(threepigs.load(name))[0] if state.actions()][:30]
    before = random.getstate()
    first, second = threepigs.bot(level, seed=5), threepigs.bot(level, seed=5)
    assert list(map(first.choose, states)) == list(map(second.choose, states))
    assert random.getstate() == before


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_the_default_opponent(name):
    assert {"random", bots.DEFAULT_LEVEL} <= set(bots.levels(name))


def test_an_unknown_level_is_refused_with_a_hint():
    with pytest.raises(BadOption, match='did you mean "normal"'):
        threepigs.bot("nomral")


def test_a_level_that_a_game_lacks_is_refused_not_aliased(monkeypatch):
    state = threepigs.load("dice", flowerpots={"door": 0, "window": 0}).start()
    monkeypatch.setattr(dice, "BOTS", replace(dice.BOTS, expert=None, ladder=()))
    with pytest.raises(BadOption, match="no expert bot; choose from random, easy or normal"):
        threepigs.bot("expert").choose(state)


def test_a_bot_does_not_choose_for_chance():
    with pytest.raises(ValueError, match="when a player is to move"):
        threepigs.bot("easy").choose(threepigs.load("dice").start())
