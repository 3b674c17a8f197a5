"""The manual's way to play from afar, before two servers on one PostgreSQL."""

import json
import shutil
import socket
from contextlib import ExitStack

import httpx
import pytest
from websockets.sync.client import connect

from support.caddy import NAME, caddy
from support.clients import PATIENCE, hear, refusal, table_after
from support.postgres import free_port
from support.server import running
from support.tables import HEADERS
from threepigs.server.limits import Limits

pytestmark = pytest.mark.skipif(
    not shutil.which("caddy"), reason="THE PROXY IS NOT TESTED: put caddy on PATH."
)


def test_a_game_is_played_through_the_manuals_proxy(tmp_path, postgres):
    port = free_port()
    public = f"https://{NAME}:{port}"
    options = {
        "db_url": postgres.emptied(),
        "public_url": public,
        "proxies": ["127.0.0.1"],
        "limits": Limits(wrong_codes_per_hour=1),
    }
    with ExitStack() as stack:
        first = stack.enter_context(ExitStack())
        servers = [it.enter_context(running(tmp_path, **options)) for it in (first, stack)]
        trust = stack.enter_context(caddy(tmp_path, port, [server.port for server in servers]))

        def device(address):
            transport = httpx.HTTPTransport(verify=trust, local_address=address)
            client = httpx.Client(
                base_url=f"https://127.0.0.1:{port}/api/v1",
                headers={"Host": f"{NAME}:{port}", "Origin": public},
                event_hooks={"request": [lambda it: it.extensions.update(sni_hostname=NAME)]},
                transport=transport,
                timeout=PATIENCE,
            )
            return stack.enter_context(client)

        def watcher():
            address = f"wss://{NAME}:{port}/api/v1/tables/{table.id}/live"
            line = socket.create_connection(("127.0.0.1", port))
            live = stack.enter_context(connect(address, sock=line, ssl=trust, origin=public))
            live.send(json.dumps({"since": 0}))
            hear(live, "position")
            return live

        api = device("127.0.0.3")
        table = table_after(api)
        assert table.get("/invitation")["link"] == f"{public}/table/{table.id}"
        largest = (HEADERS + "#").ljust(Limits.record_bytes, "x")
        assert api.post("/records", content=largest).status_code == 201

        watchers = [watcher(), watcher()]
        assert [it.app.state.meters.client_sockets.total() for it in servers] == [1, 1]
        position = table.move(0, "roll").json()
        for live in watchers:
            assert hear(live)["move"]["move"] == "roll"
            assert hear(live)["table"] == position

        def guess(client, **headers):
            return refusal(client.post("/invitations", json={"code": "x"}, headers=headers))[0]

        # Each process allows one wrong code, and a client cannot pass for another.
        claims = [guess(api, **{"X-Forwarded-For": f"192.0.2.{it}"}) for it in range(3)]
        assert (claims, guess(device("127.0.0.4"))) == ([404, 404, 429], 404)

        first.close()
        assert [table.get() for _ in servers] == [position] * 2
        assert hear(watcher())["move"]["move"] == "roll"
