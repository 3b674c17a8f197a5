"""The manual's page on learning: its examples run, and its tables are true."""

import doctest
import re
import sys
from types import SimpleNamespace

import pytest

import threepigs
from support.manual import DOCS, example, page
from tests.adapters.samples import SIZES, every_size
from tests.games.playouts import play_out
from threepigs import adapters
from threepigs.adapters import mask, observe, observe_parts
from threepigs.adapters.episode import MAX_MOVES

PAGE = "learning.md"


def test_the_examples():
    results = doctest.testfile(str(DOCS / PAGE), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_saved_agent_plays_a_whole_game_as_a_bot(monkeypatch):
    shapes = set()

    def predict(seen, action_masks, deterministic):
        shapes.add((seen.shape, action_masks.shape))
        return action_masks.argmax(), None

    trained = SimpleNamespace(load=lambda path: SimpleNamespace(predict=predict))
    monkeypatch.setitem(sys.modules, "sb3_contrib", SimpleNamespace(MaskablePPO=trained))
    exec(example(PAGE, "python"), module := {})
    play_out(threepigs.load("dice"), 1, [module["Agent"](), threepigs.bot("random", 1)])
    assert shapes == {((698,), (283,))}


@pytest.mark.parametrize("name", adapters.__all__)
def test_every_public_function_is_described(name):
    assert f"\n| `{name}(" in page(PAGE)


def test_the_cut_off():
    assert f"**cut off after {MAX_MOVES:,} moves**" in " ".join(page(PAGE).split())


@pytest.mark.parametrize("name", sorted({game.name for game in SIZES}))
def test_the_table_of_sizes(name):
    starts = [game.start() for game in SIZES if game.name == name]
    sizes = [(it.game.players, mask(it).size, observe(it, 0).size) for it in starts]
    cells = (", ".join(map(str, column)) for column in zip(*sizes, strict=True))
    assert f"\n| {name} | {' | '.join(cells)} |\n" in page(PAGE)


@every_size
def test_the_table_of_parts(game):
    table = page(PAGE).split(f"\n#### {game.name.title()}\n")[1].split("\n#")[0]
    described = [
        (name, tuple(map(int, shape.replace("P", str(game.players)).split(","))))
        for name, shape in re.findall(r"^\| `(\w+)` \| (.+?) \|", table, re.MULTILINE)
    ]
    assert described == [(name, it.shape) for name, it in observe_parts(game.start(), 0).items()]
