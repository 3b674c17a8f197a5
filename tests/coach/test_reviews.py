import json
from functools import cache

import pytest

import threepigs
from tests.games.playouts import label, play_out
from threepigs import bots, coach
from threepigs.coach import reviews

GAMES = [
    threepigs.load("dice", players=3, empty_stacks=1),
    threepigs.load("race", players=3, spinner={"straw": 1, "sticks": 1, "bricks": 0}),
    threepigs.load("chase", walls=2, rounds=6),
]
each_game = pytest.mark.parametrize("game", GAMES, ids=label)


@cache
def reviewed(game, rival="random"):
    """A game of the two weakest bots, who make mistakes."""
    players = [threepigs.bot(level, seed=1) for level in ("easy", rival, rival)]
    states, moves = play_out(game, 5, players)
    return states, moves, coach.review(game.start(), moves)


@each_game
def test_the_chances_run_from_the_start_to_the_result(game):
    states, moves, review = reviewed(game)
    assert (review["moves"], review["reviewed"], review["over"]) == (len(moves), len(moves), True)
    for state, row in zip(states, review["chances"], strict=True):
        assert sum(row) == pytest.approx(1, abs=1e-3)
        assert row == pytest.approx(threepigs.win_chances(state), abs=1e-4)
    assert [seat for seat, it in enumerate(review["chances"][-1]) if it] == [*states[-1].winners()]


@each_game
def test_luck_and_play_add_up_to_the_result(game):
    states, _, review = reviewed(game)
    for seat, end in zip(review["seats"], bots.chances(states[-1]), strict=True):
        total = seat["start"] + seat["luck"] + seat["own_play"] + seat["others_play"]
        assert total == pytest.approx(end) == seat["end"]
        assert seat["own_play"] <= 0
    given_away = sum(seat["own_play"] for seat in review["seats"])
    assert given_away < 0
    assert sum(it["others_play"] for it in review["seats"]) == pytest.approx(-given_away, abs=1e-3)


@each_game
def test_the_mistakes_are_the_largest_losses_with_the_hint_that_would_have_saved_each(game):
    states, moves, review = reviewed(game)
    losses = {}
    for index, (state, move) in enumerate(zip(states, moves, strict=False)):
        if len(state.actions()) > 1:
            worth = {it: bots.chances_after(state, it)[state.to_move] for it in state.actions()}
            losses[index] = max(worth.values()) - worth[move]
    worst = sorted(
        (it for it in losses if losses[it] > bots.error(states[it])), key=losses.get, reverse=True
    )[:5]
    assert [it["index"] for it in review["mistakes"]] == sorted(worst)
    for mistake in review["mistakes"]:
        index = mistake["index"]
        hint = coach.hint(states[index])
        assert (mistake["seat"], mistake["played"]) == (states[index].to_move, str(moves[index]))
        assert (mistake["better"], mistake["reason"]) == (hint["move"], hint["reason"])
        lost = mistake["better_chance"] - mistake["played_chance"]
        assert lost == pytest.approx(losses[index], abs=1e-5)


@each_game
def test_strokes_of_luck_are_large_swings_that_chance_made(game):
    # Luck matters only in a game that either side could win.
    states, moves, review = reviewed(game, "normal")
    assert 1 <= len(review["luck"]) <= 3
    for stroke in review["luck"]:
        index, seat = stroke["index"], stroke["seat"]
        assert (states[index].to_move, stroke["move"]) == (threepigs.CHANCE, str(moves[index]))
        swing = [bots.chances(state)[seat] for state in states[index : index + 2]]
        shown = [row[seat] for row in review["chances"][index : index + 2]]
        assert [stroke["before"], stroke["after"]] == pytest.approx(shown, abs=1e-4)
        assert abs(swing[1] - swing[0]) >= 0.05


@each_game
def test_a_review_is_json_and_the_same_again_from_notation(game):
    _, moves, review = reviewed(game)
    assert coach.review(game.start(), list(map(str, moves))) == json.loads(json.dumps(review))


@each_game
def test_a_game_with_no_moves_ends_where_it_starts(game):
    review = coach.review(game.start(), [])
    assert (review["over"], review["mistakes"], review["luck"]) == (False, [], [])
    assert len(review["chances"]) == 1
    assert all(seat["end"] == seat["start"] and not seat["luck"] for seat in review["seats"])


def test_a_game_without_choices_is_all_luck():
    game = threepigs.load("race", players=2)
    review = coach.review(game.start(), play_out(game, 1)[1])
    assert review["mistakes"] == []
    for seat in review["seats"]:
        assert (seat["choices"], seat["own_play"], seat["others_play"]) == (0, 0, 0)
        assert seat["luck"] == pytest.approx(seat["end"] - seat["start"])


def test_following_every_hint_gives_nothing_away():
    class Coached:
        def choose(self, state):
            return state.game.parse(coach.hint(state)["move"])

    review = coach.review(GAMES[0].start(), play_out(GAMES[0], 1, [Coached()] * 3)[1])
    assert review["mistakes"] == []
    for seat in review["seats"]:
        assert seat["own_play"] == seat["others_play"] == 0
        assert seat["best_choices"] == seat["choices"] > 0


def test_a_long_game_is_reviewed_up_to_the_limit_as_an_unfinished_one(monkeypatch):
    _, moves, _ = reviewed(GAMES[0])
    unfinished = coach.review(GAMES[0].start(), moves[:30])
    monkeypatch.setattr(reviews, "MOST_MOVES", 30)
    assert coach.review(GAMES[0].start(), moves) == {**unfinished, "moves": len(moves)}
    assert (unfinished["reviewed"], unfinished["over"]) == (30, False)


def test_an_illegal_move_is_refused():
    with pytest.raises(threepigs.IllegalMove, match="cannot be played now"):
        coach.review(GAMES[1].start(), ["roll", "roll"])


def test_a_bots_mistakes_do_not_crowd_out_a_persons():
    game = threepigs.load("dice")
    moves = play_out(game, 0)[1]
    for person in range(2):
        seats = [it["seat"] for it in coach.review(game.start(), moves, [person])["mistakes"]]
        assert seats == [person] * 5


def test_laying_out_the_wood_is_no_stroke_of_luck(monkeypatch):
    states, moves, _ = reviewed(GAMES[2])
    monkeypatch.setattr(reviews, "_STROKE", 0)
    first_turn = next(n for n, state in enumerate(states) if state.phase == "act")
    assert coach.review(GAMES[2].start(), moves[:first_turn])["luck"] == []
