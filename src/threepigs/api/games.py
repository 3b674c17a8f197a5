"""What is on offer, whatever the table."""

from typing import cast

from threepigs import bots
from threepigs.api.answers import GameOnOffer, Lesson, Rules
from threepigs.api.routes import Context, route
from threepigs.games import GAMES
from threepigs.tables import lessons
from threepigs.tables.errors import Missing


@route("GET /games")
async def list_games(on: Context) -> list[GameOnOffer]:
    """Each game that has a board, with its options and bots."""
    return [
        {
            "name": name,
            "options": [option.view() for option in rules.OPTIONS],
            "bots": [*bots.levels(name), *on.service.installed_bots],
            "default_bot": bots.DEFAULT_LEVEL,
            "cooperative": rules.COOPERATIVE,
            "coach": not bots.lacks_engine(name),
        }
        for name, rules in GAMES.items()
        if on.site.has_board(name)
    ]


@route("GET /games/{game}/rules")
async def get_rules(on: Context, game: str) -> Rules:
    """A game's rulebook, without its options or notation."""
    _check(game in GAMES)
    return {"html": await on.service.offload(on.site.rules, game)}


@route("GET /games/{game}/lesson")
async def get_lesson(on: Context, game: str) -> Lesson:
    """The fixed game that "Show me how" plays. It stores no table."""
    _check(game in GAMES and on.site.has_board(game))
    return cast(Lesson, await on.service.offload(lessons.played_out, on.site.lesson(game)))


def _check(is_a_game: bool) -> None:
    if not is_a_game:
        raise Missing("no_game", games=list(GAMES))
