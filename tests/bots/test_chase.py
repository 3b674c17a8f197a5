from functools import partial

import pytest

import threepigs
from tests.games.chase.positions import BRICK_HOUSE, STRAW_HOUSE, position
from tests.games.playouts import label, play_out
from threepigs import bots, coach
from threepigs.bots.chase import foraging
from threepigs.games.chase import wolf
from threepigs.lab import Match

THREE_WALLS = "walls sticks sticks sticks"


def turn_of(level, state):
    """How things stand as the bot ends its turn."""
    bot = threepigs.bot(level, seed=0)
    while (move := bot.choose(state)).kind != "end":
        state = state.play(move)
    return state


def test_easy_takes_the_nearest_piece_and_normal_goes_a_step_further_for_bricks():
    state = position("fast", pieces="a5 c4", wolf="g3", points=3)
    assert turn_of("easy", state).pig.load == ("straw",)
    assert turn_of("normal", state).pig.load == ("bricks",)


@pytest.mark.parametrize(
    ("level", "danger"), [("easy", 5 / 6), ("normal", 2 / 6), ("expert", 2 / 6)]
)
def test_all_but_easy_back_away_from_the_wolf_with_something_to_lose(level, danger):
    state = position("fast, at c4, carrying bricks", pieces="c4", points=1)
    assert wolf.danger("d4", turn_of(level, state).pig.space) == danger


def test_the_expert_settles_for_straw_to_be_tested_first_but_not_when_that_race_is_lost():
    ana = "fast, walls bricks bricks sticks"
    racing = position(
        ana, "strong, at d6, carrying bricks, walls bricks bricks sticks", pieces="a5 c4"
    )
    assert turn_of("expert", racing).finished == (0,)
    at_leisure = position("fast, walls straw straw sticks", "strong", pieces="a5 c4", wolf="g3")
    assert "bricks" in turn_of("expert", at_leisure).pig.load


def test_the_expert_improves_a_finished_house_while_it_waits():
    state = position(f"fast, {STRAW_HOUSE}", "smart, walls straw straw straw", pieces="b4")
    assert turn_of("expert", state).scores()[0] == 5


def test_the_expert_does_not_drag_out_a_game_that_it_has_all_but_lost():
    state = position(f"fast, carrying bricks, {THREE_WALLS}", f"strong, {BRICK_HOUSE}")
    assert turn_of("expert", state).finished == (1, 0)


def test_the_expert_builds_what_it_can_before_the_wolf_gives_up():
    state = position("fast", pieces="a5 c4", wolf="g3", rounds=1)
    assert turn_of("expert", state).scores() == (1, 0)


def test_what_the_expert_remembers_from_other_games_does_not_change_its_moves():
    def moves(seed):
        return play_out(threepigs.load("chase"), seed, [threepigs.bot("expert", 0)] * 2)[1]

    moves(1)
    practised = moves(2)
    foraging.forager.cache_clear()
    assert moves(2) == practised


@pytest.mark.parametrize(
    "game",
    [
        threepigs.load("chase", players=3, action_points=2, load=1, walls=2, rounds=12),
        threepigs.load("chase", players=3, action_points=10, load=4, walls=6, nightfall=1),
    ],
    ids=label,
)
def test_every_level_builds_under_house_rules(game):
    seated = [threepigs.bot(level, 0) for level in ("easy", "normal", "expert")]
    states, _ = play_out(game, 0, seated)
    assert all(any(state.scores()[seat] for state in states) for seat in range(3))


@pytest.mark.parametrize("seed", range(6))
def test_the_expert_does_not_dawdle_where_every_house_is_likely_to_fall(seed):
    game = threepigs.load("chase", players=3, action_points=2, load=1, walls=2, rounds=12)
    states, _ = play_out(game, seed, [threepigs.bot(it, 0) for it in ("easy", "easy", "expert")])
    assert any(2 in state.finished for state in states)


@pytest.mark.parametrize(("weaker", "stronger"), [("random", "easy"), ("easy", "expert")])
def test_a_better_level_wins_more(weaker, stronger):
    bots = (partial(threepigs.bot, weaker), partial(threepigs.bot, stronger))
    assert Match(threepigs.load("chase"), bots, seed=0).tally(range(40)).wins["bot", 1] > 24


@pytest.mark.parametrize("players", [2, 3])
def test_a_hint_is_the_move_that_the_expert_would_play_from_the_picks_on(players):
    expert = threepigs.bot("expert", 0)
    states, _ = play_out(threepigs.load("chase", players=players), 3, [expert] * players)
    choices = [it for it in states if len(it.actions()) > 1]
    assert [coach.hint(it)["move"] for it in choices] == [str(expert.choose(it)) for it in choices]


def test_a_pig_with_no_hope_does_not_even_out_the_others_chances():
    state = threepigs.position(
        "chase players=3 straw=1 sticks=1 bricks=1 wood=a5,b5,c5 pig.1=fast pig.2=strong"
        " pig.3=smart house.3=bricks,bricks,bricks,bricks night=2 played=9 points=0"
    )
    assert threepigs.win_chances(state)[0] < 0.05
    assert threepigs.win_chances(state) == pytest.approx(bots.chances(state.play("end")), abs=0.02)
