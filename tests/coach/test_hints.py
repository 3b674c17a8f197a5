import json

import pytest

import threepigs
from tests.games.chase import positions as chase
from tests.games.dice.positions import WOLVES, position
from tests.games.playouts import label, play_out
from tests.games.race import positions as race
from threepigs import bots, coach
from threepigs.bots.chase import winning
from threepigs.coach import choosing, parts
from threepigs.library.words import say

GAMES = [
    threepigs.load("dice"),
    threepigs.load("dice", players=4, awards=True),
    threepigs.load("race", players=4),
    threepigs.load("chase", walls=3),
]
FINISHED = "brick door, brick window, brick roof"
LAST_STRAW_DOOR = {"straw door": 1, "wood door": 0}


def told(state):
    hint = coach.hint(state)
    return hint["move"], say(state.game.name, hint["reason"], ["Ana", "Ben", "Cal"])


@pytest.mark.parametrize("game", GAMES, ids=label)
def test_every_hint_of_a_game_is_a_best_move(game):
    states, _ = play_out(game, 1, [threepigs.bot("normal", seed=1)] * game.players)
    for state in (it for it in states if it.actions()):
        hint = coach.hint(state)
        move = game.parse(hint["move"])
        worth = {it: bots.chances_after(state, it)[state.to_move] for it in state.actions()}
        assert hint["chance"] == worth[move] == pytest.approx(max(worth.values()), abs=1e-6)
        assert hint["chance_by_move"] == {str(it): chance for it, chance in worth.items()}
        assert hint == json.loads(json.dumps(hint))


@pytest.mark.parametrize(
    ("obvious", "reason"),
    [
        ("stop", "Keep 3 doors: 1 more would buy brick."),
        ("reroll 4 5", "Keep 3 doors: 1 more would buy brick."),
        ("reroll 5", "Roll for two tiles: a wooden door and a straw roof."),
    ],
)
def test_a_rerolls_reason_is_what_it_gains_over_the_obvious_move(obvious, reason, monkeypatch):
    state = position(dice="door door door window roof", rolls=2)
    monkeypatch.setattr(choosing, "best", lambda *_: state.game.parse("reroll 4 5"))
    monkeypatch.setattr(choosing, "obvious_line", lambda _: (state.game.parse(obvious),))
    assert told(state) == ("reroll 4 5", reason)


def test_a_tall_house_is_roofed():
    state = position("brick door, brick window, wood window", dice="roof roof wolf door window")
    assert told(state) == (
        "buy straw roof house 1",
        "Roof this house with straw: then it counts, for 14 points.",
    )


def test_a_player_who_is_ahead_empties_a_stack_to_end_the_game():
    state = position(FINISHED, dice="door door window window window", left=LAST_STRAW_DOOR)
    assert coach.hint(state)["chance"] == 1
    assert told(state)[1].endswith("you can end the game this turn, and win!")


def test_a_player_who_is_behind_does_not():
    behind = {"ben": "straw door, straw roof", "left": LAST_STRAW_DOOR}
    state = position(dice="door door window window window", **behind)
    assert told(state) == (
        "buy wood window new",
        "Buy a wooden window: a straw door would end the game, and you would lose.",
    )
    assert told(state.play("buy wood window new"))[0] == "done"


def test_the_wolf_blows_where_most_can_fall():
    state = position(ben="brick door | straw door, straw window, straw roof", dice=WOLVES)
    assert told(state) == (
        "blow 2 house 2",
        "Blow on Ben's house 2: it stands to lose most points.",
    )


def test_a_pig_in_the_lane_is_sent_back():
    state = race.spun(race.position("", "straw", f"{race.EVERYTHING} lane 2"), "straw")
    assert told(state) == (
        "take from 3",
        "Take from Cal, who is nearly home and must go back to the gate.",
    )


def test_a_pig_takes_its_last_bricks_home():
    nearly = "strong, at b4, carrying bricks, walls bricks bricks bricks"
    state = chase.position(nearly, "fast, walls sticks sticks sticks", points=1, pieces="c5 a6")
    assert told(state) == ("step a4", "Go home: you can build with your bricks this turn.")


@pytest.mark.parametrize("points", [0, 2, 5])
def test_a_drop_is_not_advised_even_if_the_estimate_prefers_empty_hands(points, monkeypatch):
    monkeypatch.setattr(winning, "chances", winning.chances.__wrapped__)
    monkeypatch.setattr(winning, "_if_ended", winning._if_ended.__wrapped__)
    monkeypatch.setattr(
        winning, "_estimate", lambda it: (0.4, 0.6) if it.pigs[0].load else (0.6, 0.4)
    )
    state = chase.position("fast, at d7, carrying bricks bricks", "strong", points=points)
    assert coach.hint(state)["move"] != "drop bricks"


def test_straw_is_dropped_to_make_room_for_bricks():
    laden = "strong, at c4, carrying straw straw, walls straw straw straw straw"
    state = chase.position(laden, "fast, walls sticks sticks", pieces="c4")
    line = choosing.line_from(state, state.game.parse(coach.hint(state)["move"]))
    assert list(map(str, line[:2])) == ["drop straw", "gather c4"]


def test_of_equal_moves_stopping_comes_before_a_reroll(monkeypatch):
    monkeypatch.setattr(bots, "chances", lambda state: (0.5, 0.5))
    assert coach.hint(position(dice="door door door window roof", rolls=1))["move"] == "stop"


def test_of_equal_rerolls_the_one_that_keeps_one_picture_comes_first(monkeypatch):
    def chances(state):
        return (
            (0.6, 0.4) if state.faces[:3] == ("door",) * 3 and None in state.faces else (0.4, 0.6)
        )

    monkeypatch.setattr(bots, "chances", chances)
    assert coach.hint(position(dice="door door door window roof", rolls=1))["move"] == "reroll 4 5"


@pytest.mark.parametrize(("edge", "code"), [(0.004, "all_alike"), (0.006, "best_chance")])
def test_moves_too_close_to_tell_apart_are_called_alike(edge, code, monkeypatch):
    def chances(state):
        return (0.2 + edge * (not state.scores()[2]), 0.1, 0.1, 0.5)

    monkeypatch.setattr(bots, "chances", chances)
    hint = coach.hint(race.spun(race.position("", "straw", "straw", ""), "straw"))
    assert (hint["move"], hint["reason"]["code"]) == ("take from 3", code)
    assert say("race", hint["reason"]).endswith(".")


def test_the_only_move_is_said_to_be():
    assert told(position()) == ("roll", "There is nothing to choose this time.")


def test_there_is_no_hint_for_chance():
    with pytest.raises(ValueError, match="only when a player is to move"):
        coach.hint(position().play("roll"))


def test_a_game_with_no_coach_of_its_own_gets_a_plain_reason(monkeypatch):
    monkeypatch.setattr(parts, "part", lambda package, game: None)
    state = race.spun(race.position("", "straw", f"{race.EVERYTHING} lane 2"), "straw")
    assert told(state) == ("take from 3", "This gives you the best chance of winning.")
    assert coach.odds(race.position(), "roll") == []
