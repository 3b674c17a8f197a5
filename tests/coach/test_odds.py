"""The coach's odds, against every way that the dice and spinners can fall."""

from collections import Counter
from itertools import product
from random import Random

import pytest

import threepigs
from tests.coach.codes import own_codes
from tests.games.chase import positions as chase
from tests.games.dice.positions import WOLVES, position
from tests.games.playouts import play_out
from tests.games.race import positions as race
from threepigs import coach
from threepigs.engine import changed
from threepigs.games import GAMES
from threepigs.library.words import say

SIDES = [
    ("door", "door", "window", "window", "roof", last) for last in ("wolf",) * 3 + ("roof",) * 2
]
PRICES = {"straw": 2, "wood": 3, "brick": 4}


def told(state, move):
    game = state.game.name
    return {say(game, it): pytest.approx(it["probability"]) for it in coach.odds(state, move)}


def average(faces, worth):
    """Over every side of every die in the air."""
    falls = Counter(product(*([face] if face else SIDES[n] for n, face in enumerate(faces))))
    return sum(ways * worth(landed) for landed, ways in falls.items()) / falls.total()


def gets(face, need, throws):
    def worth(landed):
        if landed.count("wolf") >= 2:
            return face == "wolf"
        if landed.count(face) >= need or throws == 1:
            return landed.count(face) >= need
        kept = [it if it in (face, "wolf") else None for it in landed]
        return average(kept, gets(face, need, 1))

    return worth


def by_brute_force(thrown, code, material=None, part=None, **other):
    def shop(landed):
        state = changed(thrown, rolls=2).play("dice " + " ".join(landed))
        return state, [move for move in state.actions() if move.kind == "buy"]

    def buys_a_house(landed):
        state, buys = shop(landed)
        seconds = (it for buy in buys for it in state.play(buy).actions())
        return any(it.kind == "buy" and it.part == "roof" for it in seconds)

    throws = 2 if code.startswith("turn") else 1
    assert thrown.rolls + throws <= 3
    match code.split("_")[1]:
        case "tile":
            assert any(it.left for it in thrown.stacks if it[:2] == (material, part))
            return average(thrown.faces, gets(part, PRICES[material], throws))
        case "wolves":
            return average(thrown.faces, gets("wolf", 2, throws))
        case "two":
            bill = [part] * PRICES[material] + [other["other_part"]] * PRICES[
                other["other_material"]
            ]
            return average(thrown.faces, lambda landed: Counter(bill) <= Counter(landed))
        case "anything":
            return average(thrown.faces, lambda landed: bool(shop(landed)[1]))
        case "house":
            return average(thrown.faces, buys_a_house)


def test_the_odds_for_any_dice_kept_are_those_of_counting_every_side():
    rng, seen = Random(1), set()
    for seed in range(8):
        states, _ = play_out(threepigs.load("dice", players=3), seed)
        for state in rng.sample([it for it in states if it.phase == "keep"], 20):
            move = rng.choice(state.actions()[:-1])
            lines, hint = [(move, it) for it in coach.odds(state, move)], coach.hint(state)
            lines += [(hint["move"], it) for it in hint["odds"] if seed < 3]
            assert 2 <= len(coach.odds(state, move)) <= 4
            for move, line in lines:
                exact = by_brute_force(state.play(move), line["code"], **line["params"])
                assert line["probability"] == pytest.approx(exact), (state, move, line)
                seen.add(line["code"])
    assert seen == {code for code in own_codes("dice", "odds") if code.startswith(("next", "turn"))}


@pytest.mark.parametrize("name", GAMES)
def test_the_odds_that_are_given_are_those_that_have_words(name):
    game, rng, given = threepigs.load(name), Random(1), set()
    for seed in range(3):
        states, _ = play_out(game, seed, [threepigs.bot("easy", seed)] * game.players)
        for state in (it for it in states if it.actions()):
            hinted = coach.hint(state)["odds"] if name == "dice" else []
            for line in coach.odds(state, rng.choice(state.actions())) + hinted:
                assert say(name, line)
                given.add(line["code"])
    assert given == own_codes(name, "odds")


def test_three_doors_kept_with_two_throws_to_come():
    assert told(position(dice="door door door roof window", rolls=1), "reroll 4 5") == {
        "Enough for a brick door on the next throw": 5 / 9,
        "Enough for a brick door by the last throw, keeping only doors": 65 / 81,
        "Two wolves on the next throw": 0,
    }


def test_a_second_wolf_spoils_even_dice_that_were_enough():
    assert told(position(dice="wolf roof door door door", rolls=2), "reroll 2") == {
        "Enough for a brick door on the next throw": 1 / 3,
        "Two wolves on the next throw": 1 / 6,
    }
    sold_out = position(dice="wolf roof door door door", rolls=2, left={"brick door": 0})
    assert told(sold_out, "reroll 2")["Enough for a wooden door on the next throw"] == 5 / 6


def test_a_blow_has_the_spinners_odds():
    state = position(ben="straw door, brick roof", dice=WOLVES)
    assert told(state, "blow 2 house 1") == {
        "The spinner stops on straw, and the house loses 2 tiles": 1 / 2,
        "The spinner stops on brick, and the house loses 1 tile": 1 / 6,
        "Nothing falls": 1 / 3,
    }


def test_a_move_that_leaves_nothing_to_chance_has_no_odds():
    assert coach.odds(position(dice="door door door roof window", rolls=1), "stop") == []
    assert coach.odds(position().play("roll"), "dice door door door roof window") == []


def test_an_illegal_move_has_no_odds_but_a_reason():
    with pytest.raises(threepigs.IllegalMove, match="a wolf stays"):
        coach.odds(position(dice="wolf roof door door door", rolls=1), "reroll 1")


def test_a_roll_in_the_race():
    assert told(race.position("straw straw"), "roll") == {
        "This roll lands on half a house that you need": 3 / 6,
        "This roll lands on the wolf": 1 / 6,
    }
    nearly_home = race.position(f"{race.EVERYTHING} lane 0")
    assert told(nearly_home, "roll") == {"You reach the safe house with this roll": 4 / 6}


@pytest.mark.parametrize(("gentle", "chance"), [(False, 1 / 3), (True, 2 / 3)])
def test_a_spin_in_the_race(gentle, chance):
    state = race.rolled(race.position(ben="straw", gentle=gentle), 4)
    assert told(state, "spin") == {"This spin wins you half a house": chance}


def test_the_odds_of_being_caught_are_those_of_ending_the_turn_there():
    state = chase.position("fast, at b5, carrying straw")
    for step in (move for move in state.actions() if move.kind == "step" and move.space != "a4"):
        ended = state.play(step).play("end")
        caught = sum(odds for roll, odds in ended.chances() if not ended.play(roll).pigs[0].load)
        assert told(state, step) == {"The wolf catches you if you end your turn there": caught}


def test_the_odds_of_a_finished_house_standing():
    state = chase.position("fast, carrying sticks, walls sticks sticks sticks")
    assert told(state, "build sticks") == {
        "A house of strength 8 stands when the wolf huffs": 21 / 36
    }
