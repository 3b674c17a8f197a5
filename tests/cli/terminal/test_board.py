import pytest

import threepigs
from support.drawings import drawn
from tests.games.dice.positions import position
from tests.games.playouts import random_game
from threepigs.cli.terminal.board import board
from threepigs.games import GAMES


def test_a_board_is_the_printed_position_with_colours_and_names():
    state = position("brick door")
    shown = board(state, ["[b]Ana", "Ben"], 80)
    styles = {shown.plain[span.start : span.end]: span.style for span in shown.spans}
    assert (styles["|#||#|"], styles["> 1. [b]Ana"]) == ("red", "bold")
    assert drawn(state, names=()) == str(state).splitlines()[2:]


@pytest.mark.parametrize("width", [40, 60, 80])
@pytest.mark.parametrize("name", GAMES)
def test_a_board_is_ascii_and_fits_the_window(name, width):
    for state in random_game(threepigs.load(name))[0][::25]:
        for line in drawn(state, ["Wilhelmina " * 4] * state.game.players, width):
            assert line.isascii()
            assert len(line) <= width, line
