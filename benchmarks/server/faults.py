"""Play on two servers while things break, then check that each acknowledged move is there."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import cycle
from pathlib import Path
from random import Random
from threading import Event
from typing import NamedTuple

import httpx
import sqlalchemy as sa
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

import threepigs
from benchmarks.server import by_hand
from benchmarks.server.servers import ForkedServer, Server
from support.failing_writes import failing_writes
from support.postgres import Postgres
from threepigs.engine import Json
from threepigs.games import GAMES
from threepigs.tables.sql import schema
from threepigs.tables.sql.database import Database

_PLAYERS = 6
_MOVES_BETWEEN_FAULTS = 10
_PATIENCE = 60
_SEATS = [{"name": "Ana"}, {"bot": "easy"}, {"name": "Ben"}]
_BOT = 1


class Played(NamedTuple):
    table: str
    seq: int
    """Of the move's own entry."""
    move: str


class Crowd:
    """Players who race each other at a few tables, and repeat whatever goes unanswered."""

    def __init__(self, servers: list[Server]) -> None:
        self._servers = servers
        self._tables: dict[str, dict[str, str]] = {}
        self._http = httpx.Client(trust_env=False, timeout=_PATIENCE)
        self.done = Event()
        self.sent: set[Played] = set()
        self.acknowledged: set[Played] = set()
        self.told: set[Played] = set()
        self.answers: list[int | str] = []

    def __str__(self) -> str:
        answers = ", ".join(f"{count:,} {it}" for it, count in Counter(self.answers).most_common())
        return (
            f"{len(self.acknowledged):,} moves acknowledged, {len(self.told):,} entries heard;"
            f" answers: {answers}"
        )

    def play(self, rng: Random) -> None:
        while not self.done.is_set():
            game = rng.choice(list(GAMES))
            table = self._tables.get(game)
            position = table and self.look(rng, table)
            if not table or not position or position["over"]:
                self._tables[game] = self.lay(rng, game)
            elif position["to_move"] != _BOT:
                self.move(rng, table, position)

    def watch(self, rng: Random) -> None:
        """Follow a table across every break, and insist on each entry once and in order."""
        reached: Counter[str] = Counter()
        while not self.done.wait(0.02):
            if not self._tables:
                continue
            table, port = rng.choice([*self._tables.values()])["id"], rng.choice(self._servers).port
            address = f"ws://127.0.0.1:{port}/api/v1/tables/{table}/live"
            with suppress(OSError, WebSocketException), connect(address, proxy=None) as socket:
                socket.send(json.dumps({"since": reached[table]}))
                while True:
                    message = json.loads(socket.recv(0.5))
                    if message["type"] == "entry":
                        reached[table] += 1
                        assert message["table"]["seq"] == reached[table], "A socket skipped."
                        self.told.add(Played(table, reached[table], message["move"]["move"]))

    def close(self) -> None:
        self._http.close()

    def lay(self, rng: Random, game: str) -> dict[str, str]:
        return dict(self._ask(rng, "POST", "", {"game": game, "seats": _SEATS}).json())

    def look(self, rng: Random, table: dict[str, str]) -> Json:
        return dict(self._ask(rng, "GET", f"/{table['id']}").json())

    def move(self, rng: Random, table: dict[str, str], position: Json) -> None:
        seq, move = position["seq"], rng.choice(position["actions"])["move"]
        played = Played(table["id"], seq + 1, move)
        self.sent.add(played)
        body, acknowledged = {"seq": seq, "move": move}, False
        for _ in range(rng.choice((1, 2))):
            answer = self._ask(rng, "POST", f"/{table['id']}/moves", body, table["token"])
            assert answer.is_success or not acknowledged, "A repeat was refused."
            if acknowledged := answer.is_success:
                self.acknowledged.add(played)

    def _ask(
        self, rng: Random, method: str, path: str, body: object = None, token: str = "none"
    ) -> httpx.Response:
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            address = f"http://127.0.0.1:{rng.choice(self._servers).port}/api/v1/tables{path}"
            try:
                answer = self._http.request(
                    method, address, json=body, headers={"Authorization": f"Bearer {token}"}
                )
            except httpx.TransportError:
                self.answers.append("unanswered")
            else:
                self.answers.append(answer.status_code)
                assert answer.status_code in (200, 201, 409, 503), answer.text
                if answer.status_code != 503:
                    return answer
            time.sleep(0.02)
        raise TimeoutError("No server answers.")


def run(folder: Path, url: str, postgres: Postgres | None, kills: int, every: int) -> Crowd:
    """Each kill comes in mid-play, and after every so many, each other fault does too.

    At the end one server dies for good.
    """
    with ExitStack() as stack:
        database = stack.enter_context(closing(Database(folder, url)))
        servers: list[Server] = [stack.enter_context(ForkedServer(folder, url)) for _ in range(2)]
        crowd, rng = stack.enter_context(closing(Crowd(servers))), Random(kills)
        threads = stack.enter_context(ThreadPoolExecutor(_PLAYERS + 2))
        stack.callback(crowd.done.set)
        jobs = [crowd.watch, *[crowd.play] * _PLAYERS]
        clients = [threads.submit(job, Random(seed)) for seed, job in enumerate(jobs)]

        def play_on() -> None:
            enough = len(crowd.acknowledged) + _MOVES_BETWEEN_FAULTS
            _until(lambda: len(crowd.acknowledged) >= enough, clients, "Play has stopped.")

        def kill_a_server() -> None:
            server = rng.choice(servers)
            server.kill()
            server.start()

        def fail_writes() -> None:
            # A table of its own, since all the others may be left waiting for their bots.
            table = crowd.lay(rng, "dice")
            position = crowd.look(rng, table)
            with failing_writes(database):
                before = len(crowd.answers)
                moving = threads.submit(crowd.move, Random(before), table, position)
                _until(lambda: 503 in crowd.answers[before:], clients, "No write failed.")
            moving.result()

        def crash_postgres() -> None:
            assert postgres
            postgres.crash()
            postgres.start()

        def recover_by_hand() -> None:
            database.close()
            for server in servers:
                server.kill()
            next(ways)(folder / "tables.sqlite")
            for server in servers:
                server.start()

        ways = cycle(by_hand.WAYS)
        others = [fail_writes, crash_postgres if postgres else recover_by_hand]
        for kill in range(1, kills + 1):
            for fault in [kill_a_server, *others * (kill % every == 0)]:
                play_on()
                fault()
        play_on()
        servers[0].kill()
        crowd.done.set()
        for client in clients:
            client.result()
        _until(lambda: not _bots_due(database), [], "A bot never moved.")
        assert "Traceback" not in (log := servers[0].log.read_text()), log
    return crowd


def audit(database: Database, crowd: Crowd) -> tuple[int, list[str]]:
    """How many entries are stored, and all that is wrong with them. Uses only SQL and the rules."""
    logs, stored, wrong = defaultdict(list), set(), []
    with database.snapshot() as connection:
        tables = connection.execute(schema.tables.select()).all()
        for entry in connection.execute(schema.entries.select().order_by("seq")):
            logs[entry.table_id].append(entry)
    for table in tables:
        if [entry.seq for entry in logs[table.id]] != list(range(1, table.seq + 1)):
            wrong.append(f"{table.id} has a gap")
            continue
        state = threepigs.load(table.game, **table.options).start()
        for entry in logs[table.id]:
            played = Played(table.id, entry.seq, entry.move)
            stored.add(played)
            if state.to_move not in (threepigs.CHANCE, _BOT) and played not in crowd.sent:
                wrong.append(f"{played} was never sent")
            state = state.play(entry.move)
        if state.to_move in (threepigs.CHANCE, _BOT):
            wrong.append(f"{table.id} is stuck")
    wrong += [f"{played} is lost" for played in (crowd.acknowledged | crowd.told) - stored]
    return len(stored), wrong


def _bots_due(database: Database) -> bool:
    with database.reading() as connection:
        return bool(connection.scalar(sa.select(schema.tables.c.id).filter_by(bot_due=True)))


def _until(condition: Callable[[], bool], clients: list[Future[None]], otherwise: str) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not condition():
        for client in clients:
            if client.done():
                client.result()
        if time.monotonic() > deadline:
            raise TimeoutError(otherwise)
        time.sleep(0.01)
