from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

import threepigs
from tests.games.dice.positions import WOLVES, position
from tests.games.playouts import label, random_game
from threepigs import CHANCE, bots

GAMES = [threepigs.load("dice"), threepigs.load("dice", players=3, awards=True)]
GRAND = "brick door, brick window, wood window"


def pick(state):
    return str(threepigs.bot("expert").choose(state))


def by_brute_force(opening):
    """The mover's chance, trying every move of the turn by the rules, and judging only its end."""

    @cache
    def worth(state):
        if state.is_over or state.turn != opening.turn:
            return bots.chances(state)[opening.turn]
        if state.to_move == CHANCE:
            return sum(odds * worth(state.play(move)) for move, odds in state.chances())
        return max(worth(state.play(move)) for move in state.actions())

    return worth


@pytest.mark.parametrize(
    "state",
    [
        position("wood door | straw window", "straw door, wood roof", dice="door " * 5, rolls=1),
        position(GRAND, GRAND, "wood door", dice="wolf door roof roof door", rolls=2, awards=True),
    ],
    ids=["two rolls to come", "one roll to come"],
)
def test_a_turn_is_worked_out_exactly(state):
    worth = by_brute_force(state)
    for move in state.actions():
        assert bots.chances(state.play(move))[0] == pytest.approx(worth(state.play(move)), abs=1e-5)
    assert worth(state.play(pick(state))) == pytest.approx(worth(state), abs=1e-5)


@pytest.mark.parametrize("game", GAMES, ids=label)
def test_chances_add_up_and_follow_from_the_next_move_within_a_turn(game):
    for state in random_game(game)[0][20:60]:
        chances = bots.chances(state)
        assert (len(chances), sum(chances)) == (game.players, pytest.approx(1, abs=1e-4))
        if state.phase in {"throw", "spin"} and len(state.chances()) < 150:
            after = [odds * bots.chances(state.play(it))[0] for it, odds in state.chances()]
            assert chances[0] == pytest.approx(sum(after), abs=2e-3)


def test_it_rolls_for_wolves_when_only_they_can_save_it():
    ben = "straw door, straw window, straw window, straw window, straw roof"
    left = {"straw door": 0, "straw window": 1, "wood door": 1}
    state = position(
        "wood door, wood roof", ben, dice="wolf door door roof roof", rolls=1, left=left
    )
    assert {"2", "3"} <= set(pick(state).split())


def test_it_roofs_a_grand_house_as_the_end_nears():
    left = {"straw door": 0, "straw window": 1}
    state = position(GRAND, "wood door, wood roof", dice="wolf door roof roof roof", left=left)
    assert pick(state).endswith("roof house 1")


@pytest.mark.parametrize(("ben", "move"), [("", "straw"), (f"{GRAND}, brick roof", "wood")])
def test_it_empties_a_stack_only_when_that_wins(ben, move):
    dice, left = "door door door window roof", {"straw door": 1}
    state = position("wood door, wood roof", ben, dice=dice, left=left, empty_stacks=1)
    assert pick(state) == f"buy {move} door new"


def test_it_blows_on_the_leader():
    tall = "straw door, straw window, straw window, wood roof"
    state = position("wood door, wood roof", "straw door", tall, dice=WOLVES, empty_stacks=1)
    assert pick(state) == "blow 3 house 1"


def test_threads_do_not_disturb_each_others_thinking():
    states = [state for game in GAMES for state in random_game(game)[0]]
    alone = list(map(bots.chances, states))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bots.chances, states * 3)) == alone * 3
