import pytest

from support.terminal import run
from threepigs.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_cover_every_option_and_kind_of_move_without_pictures_or_links(game):
    status, out, _ = run("rules", game.upper())
    assert status == 0
    for name in (*(option.name for option in GAMES[game].OPTIONS), *GAMES[game].EXAMPLES):
        assert f"`{name}" in out
    assert "](" not in out
