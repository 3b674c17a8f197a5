"""What `core.js` can ask for. Arguments come as a JSON list on stdin, and the answer is JSON."""

import asyncio
import json
import sys
from random import Random
from types import SimpleNamespace

import threepigs
from threepigs.api import Context, games
from threepigs.engine import CHANCE
from threepigs.server.site import ServerSite
from threepigs.tables import views
from threepigs.tables.log import Entry
from threepigs.tables.seats import Seat
from threepigs.tables.steps import Step
from threepigs.tables.table import SETTINGS, Table


def offered():
    """As `GET /games`."""
    on = Context(SimpleNamespace(installed_bots=()), ServerSite(None))
    return asyncio.run(games.list_games(on))


def played(game, seed, most=150, options=None):
    """A table's first position, and its entries as a socket gives them."""
    rules, rng, bot = threepigs.load(game, **options or {}), Random(seed), threepigs.bot("easy", seed)
    seats = tuple(Seat(None, None, pig) for pig in range(rules.players))
    table = start = Table("0" * 24, "", SETTINGS, seats, rules.start())
    entries = []
    while not table.over and len(entries) < most:
        move = table.state.draw(rng) if table.to_move == CHANCE else bot.choose(table.state)
        step = Step(table, Entry("move", table.to_move, str(move)))
        table = step.table
        entries.append(step.view)
    return {"start": start, "entries": entries}


if __name__ == "__main__":
    json.dump(globals()[sys.argv[1]](*json.load(sys.stdin)), sys.stdout, default=views.position)
