import json
import re

import pytest

from support.terminal import run


@pytest.fixture
def compare(tmp_path):
    def compared(first, second, *flags):
        paths = tmp_path / "a.toml", tmp_path / "b.toml"
        paths[0].write_text(first)
        paths[1].write_text(second)
        return run("compare", "race", *paths, "--games", 40, "--seed", 1, "--jobs", 1, *flags)

    return compared


def test_a_real_difference_is_told_in_words(compare):
    status, out, _ = compare("", "players = 4\ngentle = true")
    assert status == 0
    assert re.search(r"^gentle +false +true$", out, re.MULTILINE)
    assert re.search(r"^seat 4 wins +- +[\d.]+% *$", out, re.MULTILINE)
    assert re.search(r"^- games take more turns: 4\d\.\d, not 3\d\.\d\.$", out, re.MULTILINE)


def test_the_same_rules_differ_only_by_noise(compare):
    out = compare("", "gentle = false").out
    assert "The two files give the same rules." in out
    assert "No difference is more than noise." in out


def test_each_side_is_what_simulate_gives_for_its_own_seed(compare):
    flags = ("--games", 6, "--jobs", 1, "--json")
    sides = json.loads(compare("", "players = 3", "--bots", "random,easy", *flags).out)["sides"]
    for side, bots, seed in zip(sides, ("random,easy", "random,easy,easy"), (1, 2), strict=True):
        alone = json.loads(run("simulate", "race", "--bots", bots, "--seed", seed, *flags).out)
        assert side.pop("file").endswith(".toml")
        assert side.items() <= alone.items()


@pytest.mark.parametrize(
    ("second", "flags", "reason"),
    [
        (
            "gentel = true",
            (),
            'b.toml: The race game has no option "gentel"; did you mean "gentle"',
        ),
        ('game = "dice"', (), 'b.toml: These rules are for the game "dice"'),
        (
            "players = 3",
            ("--bots", "easy,easy,easy,easy"),
            "4 bots, but these rules seat at most 3",
        ),
        ("", ("--bots", "esay"), 'did you mean "easy"'),
    ],
)
def test_a_mistake_is_one_sentence(compare, second, flags, reason):
    status, out, err = compare("players = 2", second, *flags)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert reason in err
