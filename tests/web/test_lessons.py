"""Each lesson is a real record, which the learner wins after making every kind of move."""

from pathlib import Path

import pytest

import threepigs
from threepigs import records
from threepigs.tables import lessons

GAMES = Path(threepigs.__file__).parent / "web" / "games"
KINDS = {
    "dice": {"roll", "reroll", "stop", "buy", "done", "blow"},
    "team": {"roll", "keep", "add", "spin"},
    "race": {"roll", "spin", "take"},
    "chase": {"pick", "step", "gather", "drop", "build", "end"},
}


@pytest.mark.parametrize("game", threepigs.games.GAMES)
def test_the_learner_moves_first_makes_every_kind_of_move_and_wins(game):
    script = (GAMES / game / "lesson.pigs").read_text("utf-8")
    lesson = lessons.played_out(script)
    own = [entry["move"] for entry in lesson["entries"] if entry["seat"] == 0]
    assert lesson["start"].to_move == 0
    assert {move["kind"] for move in own} == KINDS[game]
    last = lesson["entries"][-1]["table"]
    assert (last.over, last.state.winners()) == (True, (0,))
    assert last.state == records.read(script).replay()
