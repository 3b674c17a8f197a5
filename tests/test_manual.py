"""The examples in the manual, run as they are printed."""

import doctest
import re
import shlex

import pytest

import threepigs
from support.manual import DOCS, example, page
from support.terminal import run
from threepigs import records
from threepigs.games.dice import DiceGame


def test_the_library_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("name", threepigs.__all__)
def test_every_public_name_is_in_the_reference(name):
    assert re.search(rf"^\| `{name}\b", page("library.md"), re.MULTILINE)


def test_the_example_record_and_its_error():
    record = example("formats.md", "pigs")
    assert records.read(record).replay().scores() == (5, 0)
    with pytest.raises(records.BadRecord) as refused:
        records.read(record.replace("buy straw door", "buy wood door"))
    assert example("formats.md", "text") == f"sunday.pigs, {refused.value}\n"


def test_the_example_positions_and_their_error():
    for line in example("positions.md", "position").splitlines():
        assert threepigs.position(line).notation() == line
    command, reason = example("positions.md", "text").splitlines()
    assert run(*shlex.split(command)[2:]) == (2, "", f"{reason}\n")


def test_the_example_rules_file():
    game = DiceGame(records.read_rules(example("formats.md", "toml"), DiceGame))
    assert game.spinner == {"straw": 1, "wood": 2, "brick": 0}
