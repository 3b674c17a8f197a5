"""The manual's nginx example, as it is written, before two servers on one PostgreSQL."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from support.clients import PATIENCE, hear, refusal, table_after
from support.postgres import free_port
from support.server import running
from support.tables import HEADERS
from threepigs.server.limits import Limits

NAME = "pigs.example.org"
MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"

pytestmark = pytest.mark.skipif(
    not (shutil.which("nginx") and shutil.which("openssl")),
    reason="THE PROXY IS NOT TESTED: put nginx and openssl on PATH.",
)


@contextmanager
def nginx(folder, port, upstreams):
    """Only addresses and paths are changed. Gives a TLS context that trusts it."""
    wanted = f"req -x509 -newkey ed25519 -nodes -subj /CN={NAME} -out pigs.pem -keyout pigs.key"
    subprocess.run(["openssl", *wanted.split()], cwd=folder, check=True, capture_output=True)
    example = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    for written, here in {
        "server 127.0.0.1:7447;": "".join(f"server 127.0.0.1:{it};" for it in upstreams),
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl": str(folder),
    }.items():
        assert written in example
        example = example.replace(written, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    main = "daemon off; master_process off; pid nginx.pid; error_log errors.log; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ {scratch} {example} }}")
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, "nginx did not start."
                time.sleep(0.01)
            yield ssl.create_default_context(cafile=folder / "pigs.pem")
        finally:
            process.terminate()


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
        trust = stack.enter_context(nginx(tmp_path, port, [server.port for server in servers]))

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
