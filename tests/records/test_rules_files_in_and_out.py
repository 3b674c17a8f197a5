import pytest

import threepigs
from tests.games.playouts import label, with_house_rules
from threepigs import BadOption, records


@pytest.mark.parametrize("game", list(with_house_rules()), ids=label)
def test_written_rules_read_back_as_the_same_game(game):
    text = records.write_rules(game)
    rules = records.game_of_rules(text)
    assert threepigs.load(rules.name, **records.read_rules(text, rules)) == game


@pytest.mark.parametrize(
    ("text", "name"),
    [("Look!\n```\nGame = 'Race'\n```", "race"), ("walls = 3", "chase"), ("awards = true", "dice")],
)
def test_the_game_is_the_one_named_or_the_only_one_that_suits(text, name):
    assert records.game_of_rules(text).name == name


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("gentle = true", "Say which game"),
        ('game = "dise"', 'did you mean "dice"'),
        ("walls 3", "Line 1"),
        ("#" * 70_000, "at most 64,000"),
    ],
    ids=["several", "misspelt", "no TOML", "large"],
)
def test_a_file_whose_game_cannot_be_told_says_why(text, said):
    with pytest.raises(BadOption, match=said):
        records.game_of_rules(text)
