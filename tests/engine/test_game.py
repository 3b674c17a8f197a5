import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import threepigs
from threepigs import BadOption, IllegalMove
from threepigs.games import GAMES

WORDS = sorted(
    {
        word
        for rules in GAMES.values()
        for forms in rules.EXAMPLES.values()
        for word in " ".join(forms).split()
    }
)


def test_the_public_names():
    assert sorted(threepigs.__all__) == [
        *("Advice", "BadOption", "BadPosition", "BadRecord", "Bot", "CHANCE", "Comparison"),
        *("Game", "IllegalMove", "Move", "Record", "Review", "Simulation", "State"),
        *("analyse", "bot", "compare", "load", "position", "read_record", "review", "simulate"),
        *("win_chances", "write_record"),
    ]


@pytest.mark.parametrize(
    ("name", "options", "hint"),
    [
        ("dise", {}, 'did you mean "dice"'),
        (None, {}, "choose from dice"),
        ("dice", {"award": True}, 'did you mean "awards"'),
        ("dice", {"name": "Ana"}, 'no option "name"'),
    ],
)
def test_an_unknown_game_or_option_is_refused_with_a_hint(name, options, hint):
    with pytest.raises(BadOption, match=hint):
        threepigs.load(name, **options)


def test_games_are_equal_when_their_options_are():
    assert threepigs.load("dice") == threepigs.load("dice", empty_stacks=2, spinner={"wood": 2})
    assert threepigs.load("dice").start() != threepigs.load("dice", gentle=True).start()


def test_a_game_shares_nothing_that_can_be_changed():
    spinner = {"wood": 5}
    game = threepigs.load("dice", spinner=spinner)
    spinner["wood"] = game.options["spinner"]["wood"] = 0
    assert game.options["spinner"]["wood"] == 5
    with pytest.raises(AttributeError):
        game.players = 3


def test_a_games_repr_loads_it_again():
    game = threepigs.load("dice", players=4, awards=True)
    assert eval(repr(game)) == game


def test_a_mistyped_move_is_shown_examples_of_its_kind():
    with pytest.raises(IllegalMove) as refused:
        threepigs.load("dice").parse("blow 2")
    assert str(refused.value).endswith('moves look like "blow 2 house 1".')


def test_a_refusal_survives_the_trip_between_processes():
    with pytest.raises(IllegalMove) as refused:
        threepigs.load("dice").start().play("roll")
    copy = pickle.loads(pickle.dumps(refused.value))
    assert (str(copy), copy.code) == (str(refused.value), "not_now")


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*WORDS, "0", "-1", "²", "9" * 5000]) | st.text(), max_size=6))
def test_any_text_is_either_a_move_or_refused_in_one_safe_line(name, words):
    game = threepigs.load(name)
    try:
        move = game.parse(" ".join(words))
    except IllegalMove as error:
        message = str(error)
    else:
        message = str(move)
        assert game.parse(message) == move
    assert message.isprintable()
    assert len(message) < 1000
