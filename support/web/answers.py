"""What `core.js` can ask for. Arguments come as a JSON list on stdin, and the answer is JSON."""

import asyncio
import json
import sys
from contextlib import suppress
from functools import reduce
from random import Random
from types import SimpleNamespace

import threepigs
from threepigs.api import Context, games, playing
from threepigs.engine import CHANCE, BadOption
from threepigs.games.dice import rolling
from threepigs.games.dice.game import DiceGame
from threepigs.server.signatures import wanted_by
from threepigs.server.site import ServerSite
from threepigs.tables.model import views
from threepigs.tables.model.log import Entry
from threepigs.tables.model.seats import Seat, SeatRequest, seated
from threepigs.tables.model.steps import Step
from threepigs.tables.model.table import SETTINGS, Table


def offered():
    """As `GET /games`."""
    on = Context(SimpleNamespace(installed_bots=()), ServerSite(None))
    return asyncio.run(games.list_games(on))


def played(game, seed, most=150, options=None):
    """A table's first position, and its entries as a socket gives them."""
    rules, rng, bot = (
        threepigs.load(game, **options or {}),
        Random(seed),
        threepigs.bot("easy", seed),
    )
    seats = tuple(Seat(None, None, pig) for pig in range(rules.players))
    table = start = Table("0" * 24, "", SETTINGS, seats, rules.start())
    entries = []
    while not table.over and len(entries) < most:
        move = table.state.draw(rng) if table.to_move == CHANCE else bot.choose(table.state)
        step = Step(table, Entry("move", table.to_move, str(move)))
        table = step.table
        entries.append(step.view)
    return {"start": start, "entries": entries}


def laid(bodies):
    """The first position for each body of `POST /tables`, whoever its own pigs belong to."""
    tables = []
    for body in map(wanted_by(playing.create_table).body.validate_python, bodies):
        rules = threepigs.load(body["game"], players=len(body["seats"]), **body["options"])
        seats = seated(body["game"], [SeatRequest(**it) for it in body["seats"]], ())
        tables.append(Table("0" * 24, "", {**SETTINGS, **body["settings"]}, seats, rules.start()))
    return tables


def allowed_tracks(tracks):
    """Those that the race can be played on."""
    allowed = []
    for track in tracks:
        with suppress(BadOption):
            threepigs.load("race", track=track)
            allowed.append(track)
    return allowed


def lines_of_a_game(game, seed, options):
    """Every position of a game between easy bots, as the rules write it."""
    state, rng = threepigs.load(game, **options).start(), Random(seed)
    bot, lines = threepigs.bot("easy", seed), []
    while not state.is_over:
        state = state.play(state.draw(rng) if state.to_move == CHANCE else bot.choose(state))
        lines.append(state.notation())
    return lines


def refused(cases):
    """Of these positions' lines, each with some moves, those that the rules do not allow."""
    found = []
    for line, moves in cases:
        try:
            reduce(threepigs.State.play, moves, threepigs.position(line))
        except threepigs.IllegalMove as error:
            found.append(f"{line}: {error}")
    return found


def dice_box():
    """The sides of the dice, and the codes of all that can be wrong with a position."""
    return {"sides": rolling.SIDES, "faults": list(DiceGame.FAULTS)}


if __name__ == "__main__":
    json.dump(globals()[sys.argv[1]](*json.load(sys.stdin)), sys.stdout, default=views.position)
