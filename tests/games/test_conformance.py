"""What every registered game must do. A game joins by being in `GAMES`."""

import json
import pickle
import random
import re
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from itertools import pairwise
from math import sqrt
from random import Random
from xml.etree import ElementTree

import pytest

import threepigs
from tests.games.playouts import (
    at_every_size,
    label,
    listed_moves,
    play_out,
    random_game,
    with_house_rules,
)
from threepigs import CHANCE, IllegalMove, records
from threepigs.engine.parts import beside
from threepigs.engine.words import phrase
from threepigs.games import GAMES

every_game = pytest.mark.parametrize("game", [*at_every_size(), *with_house_rules()], ids=label)
usual_games = pytest.mark.parametrize("game", [threepigs.load(name) for name in GAMES], ids=label)


def some_positions(game):
    """The last position, and for each kind of move the first, middle and last it was played in."""
    states, moves = random_game(game)
    by_kind = {}
    for state, move in zip(states, moves, strict=False):
        by_kind.setdefault(move.kind, []).append(state)
    return [*(seen[n] for seen in by_kind.values() for n in (0, len(seen) // 2, -1)), states[-1]]


def at_most(count, items):
    return Random(0).sample(items, min(count, len(items)))


def near_misses(text):
    """The move with each of its numbers changed, to a little off and to out of range."""
    for found in re.finditer(r"\d+", text):
        for number in (0, int(found[0]) + 1, 99):
            yield f"{text[: found.start()]}{number}{text[found.end() :]}"


def respelt(game, text):
    """A move may have more than one spelling, as two dice do in either order."""
    with suppress(IllegalMove):
        return str(game.parse(text))


def is_plain_json(data):
    return json.loads(json.dumps(data, allow_nan=False)) == data


@every_game
def test_random_games_end_with_winners_and_nothing_left_to_play(game):
    for states, _ in (random_game(game), play_out(game, seed=1)):
        end = states[-1]
        assert (end.to_move, end.actions(), end.chances()) == (None, (), ())
        assert (
            end.winners() in ((), tuple(range(game.players))) if game.COOPERATIVE else end.winners()
        )
        assert list(end.winners()) == sorted(set(end.winners()) & set(range(game.players)))


@every_game
def test_until_the_end_either_one_player_or_chance_has_moves(game):
    for state in at_most(100, random_game(game)[0][:-1]):
        assert state.to_move in (CHANCE, *range(game.players))
        assert bool(state.chances()) == (state.to_move == CHANCE) != bool(state.actions())
        assert state.winners() == ()
        assert state.leaders()
        assert [type(score) for score in state.scores()] == [int] * game.players


@every_game
def test_listed_moves_are_distinct_and_accepted_as_moves_or_as_text(game):
    for state in some_positions(game):
        moves = listed_moves(state)
        assert len(set(moves)) == len(set(map(str, moves))) == len(moves)
        for move in at_most(12, moves):
            assert game.parse(str(move)) == move
            assert state.play(move) == state.play(f" {str(move).upper().replace(' ', '  ')}\t")


@every_game
def test_every_other_move_is_refused_with_a_reason(game):
    positions = some_positions(game)
    examples = [text for forms in game.EXAMPLES.values() for text in forms]
    seen = sorted({str(move) for state in positions for move in at_most(5, listed_moves(state))})
    for state in positions:
        listed = [str(move) for move in listed_moves(state)]
        close = [miss for text in at_most(3, listed) for miss in near_misses(text)]
        close = [it for it in close if respelt(game, it) not in listed]
        for text in {"", "oink", *examples, *at_most(25, seen), *close}.difference(listed):
            with pytest.raises(IllegalMove) as refused:
                state.play(text)
            assert refused.value.code
            assert is_plain_json(refused.value.params)
            assert re.fullmatch(rf'"{re.escape(text)}" [^{{}}\n]+[.?!]', str(refused.value))


@every_game
def test_an_action_is_listed_exactly_when_the_rules_accept_it(game):
    states = [state for state in random_game(game)[0] if state.actions()]
    ever = {action for state in at_most(300, states) for action in state.actions()}
    for state in at_most(40, states):
        listed = set(state.actions())
        assert {move for move in ever | listed if not state._refusal(move)} == listed


@usual_games
def test_moves_of_other_games_are_refused(game):
    others = [threepigs.load(name) for name in GAMES if name != game.name]
    foreign = [other.parse(forms[0]) for other in others for forms in other.EXAMPLES.values()]
    for state in some_positions(game):
        listed = set(map(str, listed_moves(state)))
        for move in (None, 3, *(move for move in foreign if str(move) not in listed)):
            with pytest.raises(IllegalMove):
                state.play(move)


@every_game
def test_odds_are_above_zero_and_add_up_to_one(game):
    for state in some_positions(game):
        if state.to_move == CHANCE:
            odds = [probability for _, probability in state.chances()]
            assert min(odds) > 0
            assert sum(odds) == pytest.approx(1)


@usual_games
def test_draw_follows_the_odds(game):
    chancy = [state for state in some_positions(game) if state.to_move == CHANCE]
    for state in {state.chances(): state for state in chancy}.values():
        odds, rng = dict(state.chances()), Random(0)
        draws = max(1500, 15 * len(odds))
        drawn = Counter(state.draw(rng) for _ in range(draws))
        assert set(drawn) <= set(odds)
        chi_squared = sum((drawn[move] - p * draws) ** 2 / (p * draws) for move, p in odds.items())
        # Its mean is about the number of outcomes and its variance twice that: allow five sigma.
        assert chi_squared < len(odds) + 5 * sqrt(2 * len(odds))


@usual_games
def test_draw_is_refused_unless_chance_is_to_move(game):
    for state in some_positions(game):
        if state.to_move != CHANCE:
            with pytest.raises(IllegalMove):
                state.draw(Random(0))


@usual_games
def test_a_seed_decides_the_game_and_the_global_generator_is_left_alone(game):
    before = random.getstate()
    assert play_out(game, seed=0) == random_game(game)
    assert random.getstate() == before


@every_game
def test_states_are_equal_hash_and_pickle(game):
    for state in some_positions(game):
        copy = pickle.loads(pickle.dumps(state))
        assert (copy, hash(copy)) == (state, hash(state))
        assert copy.actions() == state.actions()
        assert pickle.loads(pickle.dumps(state.actions())) == state.actions()


@usual_games
def test_states_never_change(game):
    for state in some_positions(game):
        before, view = deepcopy(state), deepcopy(state.view())
        for move in at_most(3, listed_moves(state)):
            assert state.play(move) != state
        for part in state.view().values():
            if isinstance(part, list | dict):
                part.clear()
        assert (state, state.view()) == (before, view)
        with pytest.raises(AttributeError):
            state.game = game


@every_game
def test_views_of_positions_and_moves_are_json(game):
    for state in some_positions(game):
        view = state.view()
        assert is_plain_json(view)
        assert view["turn"] in range(game.players)
        for move in at_most(5, listed_moves(state)):
            assert is_plain_json(move.view())
            assert (move.view()["move"], move.view()["kind"]) == (str(move), move.kind)


@every_game
def test_a_view_is_the_same_whatever_was_viewed_before(game, monkeypatch):
    states = at_most(150, random_game(game)[0])
    views = [state.view() for state in states]
    module = beside(type(states[0]), "view")
    for name, member in vars(module).items() if module else ():
        if hasattr(member, "__wrapped__"):
            monkeypatch.setattr(module, name, member.__wrapped__)
    assert [state.view() for state in states] == views


@every_game
def test_a_state_prints_as_plain_text_that_tells_it_from_the_others(game):
    states = {*some_positions(game), *random_game(game)[0][-60:]}
    drawings = set(map(str, states))
    assert len(drawings) == len(states)
    for line in "\n".join(drawings).splitlines():
        assert re.fullmatch(r"([ -~]{0,79}[!-~])?", line)


@every_game
def test_a_state_draws_itself_as_a_picture_that_can_share_a_page(game):
    states = {*some_positions(game), random_game(game)[0][-1]}
    pictures = {state: state._repr_svg_() for state in states}
    assert len(set(pictures.values())) > len(states) * 0.9
    for state, picture in pictures.items():
        drawn = ElementTree.fromstring(picture)
        assert drawn.findtext("{*}title") == str(state).splitlines()[0]
        assert not any({"id", "class", "style"} & set(it.attrib) for it in drawn.iter())


@usual_games
def test_a_repr_is_one_short_line(game):
    for state in some_positions(game):
        assert re.fullmatch(rf"<State {game.name}: .{{,60}}>", repr(state))


@every_game
def test_an_action_hands_over_if_it_leaves_another_to_move(game):
    for state in [*some_positions(game), *at_most(40, random_game(game)[0])]:
        for action in state.actions():
            assert state.hands_over(action) == (state.play(action).to_move != state.to_move)


@every_game
def test_events_are_json_and_have_words(game):
    states, moves = random_game(game)
    names = [f"Pig {seat}" for seat in range(game.players)]
    steps = list(zip(pairwise(states), moves, strict=True))
    for (before, after), move in [*at_most(200, steps), steps[-1]]:
        reached, events = before.step(move)
        assert reached == after
        assert is_plain_json(events)
        for event in events:
            assert "{" not in phrase(game.EVENTS[event["type"]], event, names)


@every_game
def test_every_kind_of_move_has_examples_that_can_be_read(game):
    assert {move.kind for move in random_game(game)[1]} <= set(game.EXAMPLES)
    for kind, forms in game.EXAMPLES.items():
        assert {game.parse(text).kind for text in forms} == {kind}


@every_game
def test_options_load_the_same_game_again(game):
    assert threepigs.load(game.name, **game.options) == game
    assert is_plain_json([game.options, *(option.view() for option in game.OPTIONS)])


@every_game
def test_a_record_replays_to_the_same_state(game):
    states, moves = random_game(game)
    seats = tuple(records.Seat(name=f"Pig #{seat}") for seat in range(game.players))
    record = records.Record(game, seats, tuple(moves))
    read_back = records.read(records.write(record))
    assert read_back == record
    assert read_back.replay() == states[-1]
