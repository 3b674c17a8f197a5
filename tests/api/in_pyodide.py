"""Plays each game against `expert` through the API alone. `test_pyodide.py` runs this."""

import asyncio
import json
import sys
from random import Random

from threepigs.api import Context, coaching, playing, saved_games
from threepigs.api.feed import Feed
from threepigs.games import GAMES
from threepigs.tables import views
from threepigs.tables.bot_turns import BotRunner
from threepigs.tables.coaching import Coach, StillThinking
from threepigs.tables.memory_store import MemoryStore
from threepigs.tables.relay import Relay
from threepigs.tables.service import TableService

SHORT = {"dice": {"empty_stacks": 1}, "chase": {"walls": 2}}


def as_json(answer):
    return json.loads(json.dumps(answer, default=views.position))


async def patiently(ask, *arguments):
    while True:
        try:
            return await ask(*arguments)
        except StillThinking:
            pass


async def play(on, game):
    seats, rng, heard = [{"name": "Ana"}, {"bot": "expert"}], Random(1), asyncio.Queue()
    made = await playing.create_table(on, game, seats, SHORT.get(game))
    table_id, token, hint = made["id"], made["token"], None
    feed = Feed(on, table_id, token)
    feeding = asyncio.create_task(feed.run(heard.put))
    while not (table := as_json(await heard.get()).get("table", {})).get("over"):
        if table.get("to_move") == 0:
            moves = [action["move"] for action in table["actions"]]
            if hint is None and table["moves"] > 10:
                hint = await patiently(coaching.get_hint, on, table_id, token, table["seq"])
                hinted_among = moves
            await playing.play_move(on, table_id, token, table["seq"], rng.choice(moves))
    feed.end()
    await feeding
    return {
        "table": table,
        "hint": hint,
        "hinted_among": hinted_among,
        "review": await patiently(coaching.get_review, on, table_id),
        "record": (await saved_games.get_record(on, table_id)).text,
    }


async def main():
    parts = MemoryStore(), BotRunner(), Coach(), Relay()
    service = TableService(*parts, owner_key="none", rng=Random(1))
    async with service.running():
        games = {game: await play(Context(service, site=None), game) for game in GAMES}
    return {"platform": sys.platform, "games": games}
