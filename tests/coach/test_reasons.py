"""Whatever the coach gives as a reason is true of the position."""

from collections import Counter
from itertools import cycle
from random import Random

import pytest

import threepigs
from tests.coach.codes import own_codes
from tests.coach.truths import agrees_with_the_odds, is_a_true_shortfall, is_true
from tests.games.dice.positions import position
from tests.games.playouts import play_out
from threepigs import bots, coach
from threepigs.bots.dice.endings import endings
from threepigs.coach.choosing import obvious_line
from threepigs.coach.parts import coach_of
from threepigs.engine import changed
from threepigs.library.words import say

OPTIONS = {
    "dice": [{}, {"gentle": True}, {"players": 4, "awards": True}, {"empty_stacks": 6}],
    "race": [{"players": 3}, {"players": 4}],
    "team": [{"players": 1}, {"wolf": "starving"}],
    "chase": [{}, {"players": 3, "load": 1}, {"walls": 2, "action_points": 7}, {"rounds": 3}],
}
GAMES_EACH = {"dice": 4, "race": 12, "chase": 3, "team": 20}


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
            for reason in part.reasons(state, line, obvious_line(state)):
                assert is_true(state, line, reason), (str(state), line, say(name, reason))
                assert say(name, reason).endswith((".", "!"))
                given.add(reason["code"])
    comparisons = ("worse_", "passes_")
    assert given == {it for it in own_codes(name, "reason") if not it.startswith(comparisons)}


def met_in_play(name, count):
    """Positions with a choice, from games between bots that get into all sorts."""
    games = (threepigs.load(name, **options) for options in cycle(OPTIONS[name]))
    for seed, game in enumerate(games):
        players = [threepigs.bot("level4" if seat else "normal", seed) for seat in range(4)]
        for state in play_out(game, seed, players)[0]:
            if len(state.actions()) > 1:
                yield state
                if not (count := count - 1):
                    return


@pytest.mark.parametrize(
    ("name", "count"), [("dice", 2500), ("chase", 500), ("race", 100), ("team", 400)]
)
def test_no_hint_contradicts_its_move_or_its_odds(name, count):
    given = Counter()
    for state in met_in_play(name, count):
        hint = coach.hint(state)
        line, reason = tuple(map(state.game.parse, hint["line"])), hint["reason"]
        story = (state.notation(), hint["line"], say(name, reason), hint["odds"])
        assert reason["code"] == "all_alike" or is_true(state, line, reason), story
        assert agrees_with_the_odds(state, line, reason, hint["odds"]), story
        given[reason["code"]] += 1
        given[reason["params"].get("passed_up", {}).get("code")] += 1
    assert {it for it in own_codes(name, "reason") if it.startswith("passes_")} <= set(given)
    assert given["best_chance"] < count / (10 if name in ("dice", "chase") else 2)


def test_dice_that_already_buy_brick_are_not_said_to_be_kept_for_wood():
    explained = 0
    for state in met_in_play("dice", 400):
        if state.phase == "keep":
            state = changed(state, faces=("window", "window", "door", "window", "window"))
            hint = coach.hint(state)
            if hint["move"] == "reroll 1 2 3" and state.stacks[7].left:
                said = say("dice", hint["reason"])
                assert said.startswith("You could buy a brick window, but this is better."), said
                assert "would buy wood" not in said
                explained += 1
    assert explained


@pytest.mark.parametrize(("name", "count"), [("dice", 300), ("chase", 40)])
def test_what_a_worse_move_is_said_to_lack_it_does(name, count):
    for state in met_in_play(name, count):
        best, *others = threepigs.analyse(state)
        for advice in others:
            code, said = advice.details["reason"].values()
            if code.startswith(("worse_less", "worse_more")) and name == "dice":
                odds = [odds_of(code, said, endings(state, it.move)) for it in (advice, best)]
                assert (odds[0] < odds[1]) == ("less" in code), (state.notation(), advice)
            elif code.startswith("worse_") and code != "worse_chance":
                assert is_a_true_shortfall(state, advice.line, best.line, code, **said), advice


def odds_of(code, said, ends):
    happens = {
        "win": lambda it: it.chance == 1,
        "loss": lambda it: it.chance == 0,
        "wolves": lambda it: it.is_wolves,
        "nothing": lambda it: not it.tiles and not it.is_wolves,
        "two": lambda it: [word for tile in it.tiles for word in tile[:2]] == [*said.values()],
        "tile": lambda it: tuple(said.values()) in [tile[:2] for tile in it.tiles],
    }[code.rpartition("_")[2]]
    return sum(odds for ending, odds in ends.items() if happens(ending))


def test_a_turns_endings_come_to_the_chance_that_the_coach_gives():
    for state in (it for it in met_in_play("dice", 60) if it.phase == "keep"):
        for move in state.actions():
            ends = endings(state, move)
            assert sum(ends.values()) == pytest.approx(1)
            chance = sum(ending.chance * odds for ending, odds in ends.items())
            assert chance == pytest.approx(bots.chances_after(state, move)[state.turn], abs=1e-4)
