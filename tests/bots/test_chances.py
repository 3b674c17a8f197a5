"""Chances of winning in the race and the chase."""

from functools import cache
from statistics import fmean

import pytest

import threepigs
from tests.games.chase import positions as chase
from tests.games.playouts import at_every_size, label, play_out
from tests.games.race import positions as race
from threepigs import bots
from threepigs.bots import playouts
from threepigs.bots.chase import foraging, winning
from threepigs.bots.chase.endings import endings
from threepigs.games.chase.tuning import MATERIALS, OPTIONS

ONLY_BRICKS = {"straw": 0, "sticks": 0, "bricks": 1}
USUAL = [game for game in at_every_size() if game.name != "dice"]
HOUSE_RULES = [
    threepigs.load("race", gentle=True, track="M s t b G s t b"),
    threepigs.load("race", players=4, track="M s t b G w w w", spinner=ONLY_BRICKS),
    threepigs.load("chase", **{it.name: it.low for it in OPTIONS if hasattr(it, "low")}),
    threepigs.load("chase", **{it.name: it.high for it in OPTIONS if hasattr(it, "low")}),
]
NEARLY = "carrying bricks, walls bricks bricks bricks"


@cache
def positions(game, seed=0):
    return play_out(game, seed, [threepigs.bot("normal", seed)] * game.players)[0]


def spread(states, count):
    return states[:: len(states) // count + 1]


def after_chance(state):
    outcomes = [(bots.chances(state.play(move)), odds) for move, odds in state.chances()]
    return [sum(it[seat] * odds for it, odds in outcomes) for seat in range(state.game.players)]


@pytest.mark.parametrize("game", USUAL + HOUSE_RULES, ids=label)
def test_one_win_is_shared_out_under_any_rules(game):
    states = positions(game)
    # The first position of each phase, but for the opening, which samples many woods.
    firsts = {it.phase: it for it in reversed(states) if it.phase not in {"pick", "scatter"}}
    for state in [*firsts.values(), states[-2]]:
        chances = bots.chances(state)
        assert len(chances) == game.players
        assert min(chances) >= 0
        assert len(set(chances)) == 1 if game.COOPERATIVE else sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_race_starts_about_even(players):
    start = threepigs.load("race", players=players).start()
    assert bots.chances(start) == pytest.approx([1 / players] * players, abs=0.06)


def test_the_chase_starts_about_even_and_a_pig_still_to_be_picked_is_picked_well():
    picking = threepigs.load("chase").start().play("pick smart")
    dealt = [bots.chances(picking.play(it))[picking.turn] for it in picking.actions()]
    assert bots.chances(picking)[picking.turn] == max(dealt)
    assert dealt == pytest.approx([0.5, 0.5], abs=0.08)


@pytest.mark.parametrize("game", USUAL, ids=label)
def test_a_players_chance_is_that_of_its_best_move(game):
    states = [it for it in positions(game) if it.actions() and it.phase != "pick"]
    # The start of a chase turn is judged with less foresight.
    states = [it for it in states if it.phase != "act" or it.points < game.action_points]
    for state in spread(states, 6):
        best = max(bots.chances_after(state, move)[state.turn] for move in state.actions())
        assert bots.chances(state)[state.turn] == pytest.approx(best, abs=0.02), str(state)


@pytest.mark.parametrize("game", USUAL, ids=label)
def test_luck_evens_out(game):
    states = [it for it in positions(game) if it.phase in {"throw", "spinning", "wolf", "huff"}]
    for state in spread(states, 4):
        assert bots.chances(state) == pytest.approx(after_chance(state), abs=0.04), str(state)


def test_the_wolfs_die_is_not_credited_with_what_the_next_turn_finds():
    states = [it for it in positions(threepigs.load("chase")) if it.phase == "wolf" and not it.owed]
    assert states
    for state in states:
        assert bots.chances(state) == pytest.approx(after_chance(state)), str(state)


@pytest.mark.parametrize(
    ("name", "phase", "games"), [("race", "throw", 150), ("chase", "wolf", 60)]
)
def test_chances_foretell_the_winner_better_than_the_lead_does(name, phase, games):
    seen = []
    for seed in range(games):
        states = positions.__wrapped__(threepigs.load(name), seed)
        for state in [it for it in states if it.phase == phase][::3]:
            ana, ben = state.scores()
            seen.append((bots.chances(state)[0], ana - ben, playouts.shares(states[-1])[0]))
    by_lead = min(
        fmean((1 / (1 + (1 + slope / 10) ** -lead) - won) ** 2 for _, lead, won in seen)
        for slope in range(20)
    )
    assert fmean((chance - won) ** 2 for chance, _, won in seen) < by_lead
    favourites = [(max(it, 1 - it), won if it > 0.5 else 1 - won) for it, _, won in seen]
    said, happened = map(fmean, zip(*favourites, strict=True))
    assert said == pytest.approx(happened, abs=0.07)


def test_a_pig_at_the_door_has_won_the_race_unless_it_is_robbed_first():
    at_the_door = f"{race.EVERYTHING} lane 2"
    assert bots.chances(race.position(at_the_door))[0] > 0.99
    assert bots.chances(race.position("", at_the_door, gentle=True))[1] > 0.99
    robbed = race.spun(race.position("", at_the_door), "straw")
    assert bots.chances(robbed)[1] < 0.95


def test_the_huff_is_worked_out_from_the_dice():
    state = chase.position(f"fast, {chase.BRICK_HOUSE}", f"strong, {chase.BRICK_HOUSE}").play("end")
    assert bots.chances(state) == pytest.approx((35 / 36, 1 / 36), abs=1e-3)


def test_a_wall_that_this_turn_can_build_already_counts():
    state = chase.position(f"fast, {NEARLY}", f"strong, at d6, {NEARLY}", pieces="a5 c4 b4")
    built, wasted = state.play("build bricks"), state.play("drop bricks").play("end")
    assert bots.chances(state)[0] > 0.8
    assert bots.chances(built)[0] > 0.9 > 0.2 > bots.chances(wasted)[0]


def test_the_stronger_house_wins_when_the_wolf_is_about_to_give_up():
    state = chase.position("fast, walls straw", "strong, walls bricks bricks", rounds=1)
    assert bots.chances(state)[1] > 0.95


def test_a_turn_with_very_many_endings_is_judged_by_a_few_of_them(monkeypatch):
    state = chase.dealt("fast", "smart", action_points=8)
    tried, judge = [], winning._if_ended
    monkeypatch.setattr(winning, "_if_ended", lambda it: tried.append(it) or judge(it))
    quick = winning._best_ending(state)
    assert 5 * len(tried) < len(list(endings(state, tuple(MATERIALS))))
    monkeypatch.setattr(winning, "SHORTLIST", 10**6)
    assert quick == pytest.approx(winning._best_ending(state), abs=0.02)


def test_what_is_remembered_from_other_positions_does_not_change_the_chances():
    state = positions(threepigs.load("chase"))[40]
    practised = bots.chances(state)
    for remembers in (winning.chances, winning._if_ended, winning._estimate, foraging.forager):
        remembers.cache_clear()
    assert bots.chances(state) == practised


def test_a_game_with_no_estimate_of_its_own_is_played_out():
    state = race.position("", f"{race.EVERYTHING} lane 2", gentle=True)
    assert playouts.chances(state) == (0, 1)
    assert 0 < playouts.chances(race.position())[0] < 1
