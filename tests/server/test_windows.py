"""What the server does differently on Windows, tried here by pretending."""

import asyncio
import socket
from contextlib import ExitStack
from types import SimpleNamespace

from support.clients import client_of, hear, table_after
from support.server import running
from threepigs.server import connections


def test_it_runs_on_the_selector_loop(tmp_path, monkeypatch):
    loops = []
    monkeypatch.setattr(connections, "sys", SimpleNamespace(platform="win32"))
    with running(tmp_path) as server, client_of(server) as api:
        table = table_after(api)
        listener = server.app.state.service.subscriptions.subscribed(
            table.id, lambda *_: loops.append(asyncio.get_running_loop())
        )
        with listener, table.live() as feed:
            hear(feed)
            table.move(0, "roll")
            assert hear(feed)["table"]["seq"] == 1
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


def test_connections_beyond_what_that_loop_can_watch_are_turned_away(tmp_path, monkeypatch):
    monkeypatch.setattr(connections, "_MOST_CONNECTIONS", 2)
    with running(tmp_path) as server, client_of(server) as api, ExitStack() as stack:
        table = table_after(api)
        hear(stack.enter_context(table.live()))
        third = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
        assert third.recv(1) == b""
        assert table.get()["seq"] == 0
