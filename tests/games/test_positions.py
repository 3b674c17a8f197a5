"""A position on one line: written, read back, typed by hand, and refused."""

from pathlib import Path
from random import Random

import pytest

import threepigs
from tests.games.playouts import at_every_size, label, play_out, random_game, with_house_rules
from threepigs import CHANCE, BadPosition, coach, position, records
from threepigs.games import GAMES

WOOD = "wood=a5,a6,a7,b3,b7,c2,c7,d1,e1,b4,b5,b6,c3,c6,d2,d6,e2,c4,c5,d3,d5"
CHASE = f"chase pig.1=fast pig.2=strong {WOOD}"


def games_of(game):
    """Random pigs seldom finish a house."""
    yield random_game(game)[0]
    yield play_out(game, 1, [threepigs.bot("easy", seed=1)] * game.players)[0]


@pytest.mark.parametrize("game", [*at_every_size(), *with_house_rules()], ids=label)
def test_every_position_reads_back_equal(game):
    for states in games_of(game):
        for state in states if len(states) < 300 else states[:100] + states[-200:]:
            assert position(state.notation()) == state, state.notation()


def test_released_lines_mean_what_they_did():
    """Each line follows a record's moves, so a change of notation or of a default shows here."""
    text = (Path(__file__).parent / "fixtures/positions-1.txt").read_text("utf-8")
    for example in text.split("\n\n\n"):
        line, _, record = example.partition("\n")
        assert position(line) == records.read(record).replay()


@pytest.mark.parametrize("name", GAMES)
def test_a_games_name_alone_is_its_opening(name):
    assert position(name) == threepigs.load(name).start()
    assert threepigs.load(name, players=3).start().notation() == f"{name} players=3"


def test_a_real_table_needs_only_its_houses_and_dice():
    state = position("dice houses.1=sd-swp-br,ww houses.3=bd rolled=door,door,wolf,roof,door")
    assert (state.game.players, state.to_move, state.scores()) == (3, 0, (10, 0, 0))
    assert [it["left"] for it in state.view()["stacks"]] == [3, 3, 4, 4, 3, 4, 3, 4, 3]
    assert "reroll 4" in map(str, state.actions())


@pytest.mark.parametrize(
    "typed",
    [
        "Dice  Houses.1 = SD-SR, WW\tturn=2",
        "\u201cdice houses.1=sd-sr,ww turn=2\u201d",
        "`dice houses.1=sd-sr,ww turn=2`.",
        "\ufeffdice\u00a0turn=2, houses.1=sd-sr,ww;\r\n",
        "dice; houses.1=sd-sr,ww; turn=2",
        "dice players=2 awards=no\nhouses.1=sd-sr,ww houses.2=none turn=2",
    ],
)
def test_a_line_as_people_type_and_paste_it(typed):
    assert position(typed) == position("dice houses.1=sd-sr,ww turn=2")


def test_an_award_goes_to_the_only_house_that_could_have_earned_it():
    assert position("dice awards=yes houses.2=wd-ww-wr").view()["awards"][1]["seat"] == 1


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "begins with the name of its game"),
        ("dise turn=1", 'did you mean "dice"'),
        ("dice trun=2", 'did you mean "turn"'),
        ("dice turn", '"turn" needs a value'),
        ("dice turn=1 turn=2", "given twice"),
        ("dice turn=3", "from 1 to 2, not 3"),
        ("dice players=2 houses.3=sd", 'no "houses.3"'),
        ("dice awards.1=2", 'awards has no entry "1"'),
        ("dice " + "x" * 2000, "at most 2,000 characters"),
        ("dice houses.1=sx", '"sx" is no tile'),
        ("dice houses.1=sr", "House 1 of seat 1 cannot stand"),
        ("dice houses.2=sd,sw-sd", "House 2 of seat 2 cannot stand"),
        ("dice houses.1=sd,sd,sd blown=sd", "too many plain straw doors: the game has 3"),
        ("dice houses.1=sd-srp", "too many straw roofs with flowerpots: the game has 0"),
        ("dice head_start.1=1 houses.1=none", "neither in its house nor blown away"),
        ("dice houses.1=sdp pots=sd", "No straw door with a flowerpot is left"),
        ("dice awards=yes houses.1=sd-sw-sr houses.2=sd-sw-sr", "award.straw=1"),
        ("dice rolled=door,door", "needs 5 dice, not 2"),
        ("dice rolled=door,door,door,door,wolf", "Only dice 1 to 3"),
        ("dice rolled=wolf,wolf,door,door,door", "no house to blow on"),
        ("dice rolled=roof,roof,roof,door,window roll=3", "buy nothing"),
        ("dice rolled=door,door,door,door,door bought=sd", "must be in the player's houses"),
        ("dice empty_stacks=1 blown=sr,sr,sr,sr rolled=door,door,door,door,door", "end the game"),
        ("race pieces.1=straw,straw,straw", "seat 1 has more"),
        ("race at.2=lane1", "seat 2 lacks some"),
        ("race at.1=24", 'at.1 cannot have "24"'),
        ("race at.1=1 next=spin", "not on one"),
        ("race at.1=4 next=take spun=straw", "someone else must have one"),
        ("chase pig.1=fast pig.2=fast", "already belongs to another seat"),
        ("chase pig.1=fast", "from the last seat to the first"),
        ("chase pig.1=fast pig.2=smart wood=a5", "9 pieces of straw"),
        ("chase pig.1=fast pig.2=smart at.1=b4", "before the pigs are picked and the wood"),
        (f"{CHASE} at.1=d4", "in the den"),
        (f"{CHASE} carries.1=straw,straw,straw", "carries only 2 pieces"),
        (f"{CHASE} points=6", "from 0 to 5"),
        (f"{CHASE} played=1", "another seat's"),
        (f"{CHASE} house.2=straw,straw,straw,straw", "night counts"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(line, reason):
    with pytest.raises(BadPosition) as refused:
        position(line)
    assert reason in str(refused.value)


def spliced(game, count):
    """Lines made of the parts of real ones, which are often just short of possible."""
    rng = Random(1)
    lines = [it.notation().split() for states in games_of(game) for it in states[-400:]]
    for _ in range(count):
        parts = {it.partition("=")[0]: it for it in rng.choice(lines)}
        for part in rng.sample(other := rng.choice(lines), min(len(other), rng.randint(1, 3))):
            parts[part.partition("=")[0]] = part
        if rng.random() < 0.3:
            parts.pop(rng.choice(list(parts)))
        yield " ".join(parts.values())


@pytest.mark.parametrize("game", list(at_every_size()), ids=label)
def test_any_line_is_refused_or_else_plays_on_through_positions_that_read_back(game):
    accepted, rng = 0, Random(1)
    for line in spliced(game, 200):
        try:
            state = position(line)
        except BadPosition:
            continue
        accepted += 1
        if state.actions() and accepted % 4 == 0:
            assert coach.hint(state)["move"] in map(str, state.actions())
        for _ in range(12):
            assert position(state.notation()) == state, line
            if state.is_over:
                break
            move = state.draw(rng) if state.to_move == CHANCE else rng.choice(state.actions())
            state = state.play(move)
    assert 20 < accepted < 200
