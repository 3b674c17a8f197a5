"""The kernel is a second copy of the rules. These tests keep it a true one."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

import threepigs
from tests.bots.dice.kernel.logs import decisions, notation, read, turns
from tests.games.playouts import at_every_size, label, with_house_rules
from threepigs import bots
from threepigs.bots.dice.kernel.dice import THROWS
from threepigs.bots.dice.kernel.position import POSITION
from threepigs.bots.dice.kernel.table import THROW
from threepigs.bots.dice.layout import field, pack
from threepigs.games.dice import rolling

GAMES = [
    *(game for game in (*at_every_size(), *with_house_rules()) if game.name == "dice"),
    threepigs.load("dice", players=5, awards=True, gentle=True, empty_stacks=6),
    threepigs.load("dice", players=3, awards=True, flowerpots={"door": 3, "window": 1, "roof": 2}),
]


@pytest.mark.parametrize("game", GAMES, ids=label)
def test_the_kernel_and_the_rules_agree_move_for_move(game):
    for seed in range(12):
        state = game.start()
        for kernel, moves in turns(game, bots.LEVELS[seed:], seed):
            for move, choices in moves:
                assert choices == len(state.actions())
                state = state.play(move)
            kernel.call("judge")
            assert read(kernel, "table.now.scores")[: game.players] == tuple(state.scores())
            played = np.frombuffer(kernel.read(field("table.now")), POSITION)
            by_the_rules = np.frombuffer(pack(state), POSITION)
            for name in set(POSITION.names) - {"scores", "counts"}:
                assert played[name].tolist() == by_the_rules[name].tolist(), name
            seen = read(kernel, "table.seen")
        assert state.is_over
        assert seen[: game.players] == pytest.approx(bots.chances(state))


def test_the_dice_land_with_the_rules_own_odds():
    state = threepigs.load("dice", flowerpots={"door": 0, "window": 0}).start().play("roll")
    landed = Counter(notation(THROW, faces) for faces in THROWS.tolist())
    odds = {move: times / len(THROWS) for move, times in landed.items()}
    assert odds == pytest.approx({str(move): it for move, it in state.chances()})


@cache
def _category(move):
    """Few enough kinds of move that each one is counted often."""
    words = str(move).split()
    if words[0] == "dice":
        return "wolves", words.count("wolf")
    if words[0] == "reroll":
        return "reroll", len(words)
    return (words[0], *words[-1:], *(words[1:3] if words[0] == "buy" else ()))


def _by_category(chances):
    odds = Counter()
    for move, chance in chances:
        odds[_category(move)] += chance
    return odds


@cache
def _throws(faces):
    return _by_category(rolling.throws(faces))


def test_random_moves_and_chance_come_up_as_often_as_they_should():
    seen, expected, game = Counter(), Counter(), threepigs.load("dice", players=3)
    for seed in range(80):
        for state, move in decisions(game, ["random"], seed):
            seen[_category(move)] += 1
            even = [(it, 1 / len(state.actions())) for it in state.actions()]
            if state.phase == "throw":
                expected.update(_throws(state.faces))
            else:
                expected.update(_by_category(even or state.chances()))
    assert len(expected) > 40
    for kind, times in expected.items():
        assert abs(seen[kind] - times) < 4 * times**0.5 + 2, kind
