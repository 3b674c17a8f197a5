"""Whatever the coach gives as a reason is true of the position."""

from random import Random

import pytest

import threepigs
from tests.coach.codes import own_codes
from tests.coach.truths import is_true
from tests.games.dice.positions import position
from tests.games.playouts import play_out
from threepigs.cli.terminal.coach_words import say
from threepigs.coach.parts import coach_of

OPTIONS = {
    "dice": [{}, {"gentle": True}, {"players": 4, "awards": True}, {"empty_stacks": 6}],
    "race": [{"players": 3}, {"players": 4}],
    "chase": [{}, {"players": 3, "load": 1}, {"walls": 2, "action_points": 7}],
}
GAMES_EACH = {"dice": 4, "race": 12, "chase": 3}


def second_tiles():
    """Rare in play: a second tile to buy or leave, with the end of the game at stake."""
    house, dice = "brick door, brick roof", "door door window window roof"
    for ana, ben, last in ((house, "", "straw door"), ("", house, "straw window")):
        state = position(ana, ben, dice=dice, left={last: 1}, empty_stacks=1)
        yield from [state.play("buy straw door new")] * 3


def choices(name):
    if name == "dice":
        yield from second_tiles()
    for options in OPTIONS[name]:
        for seed in range(GAMES_EACH[name]):
            players = [threepigs.bot("normal" if seat else "easy", seed) for seat in range(4)]
            states, _ = play_out(threepigs.load(name, **options), seed, players[::-1])
            yield from (state for state in states if len(state.actions()) > 1)


def any_line(state, rng):
    """The mover's moves until chance or someone else is to move, good or bad."""
    seat, line = state.to_move, []
    while state.to_move == seat:
        kind = rng.choice(sorted({move.kind for move in state.actions()}))
        line.append(rng.choice([move for move in state.actions() if move.kind == kind]))
        state = state.play(line[-1])
    return tuple(line)


@pytest.mark.parametrize("name", OPTIONS)
def test_a_reason_is_true_whichever_move_it_is_asked_to_explain(name):
    rng, part, given = Random(1), coach_of(name), set()
    for state in choices(name):
        for line in dict.fromkeys(any_line(state, rng) for _ in range(3)):
            if reason := part.reason(state, line):
                assert is_true(state, line, reason), (str(state), line, say(name, reason))
                assert say(name, reason).endswith((".", "!"))
                given.add(reason["code"])
    assert given == own_codes(name, "reason")
