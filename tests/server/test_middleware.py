import socket
from contextlib import suppress

import pytest

from support.clients import PATIENCE, hear, new_table, refusal
from support.tables import HEADERS
from threepigs.server import connections
from threepigs.server.connections import LARGEST_HEAD
from threepigs.server.limits import Limits


def test_a_large_body_is_refused_before_any_of_it_is_sent(server):
    head = f"POST /api/v1/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: {10**9}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(head.encode())
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_headers_that_never_end_are_cut_off(server):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHuff: ".ljust(LARGEST_HEAD + 1, b"f"))
        assert connection.recv(12) == b"HTTP/1.1 400"


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTT",
        b"POST /api/v1/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    ],
)
def test_a_request_that_never_arrives_whole_loses_its_connection(server, monkeypatch, sent):
    monkeypatch.setattr(connections, "_ARRIVAL_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(sent)
        with suppress(ConnectionResetError):
            assert connection.recv(12) == b""


def test_a_socket_outlives_the_time_that_a_request_has_to_arrive(server, api, monkeypatch):
    table = new_table(api)
    monkeypatch.setattr(connections, "_ARRIVAL_SECONDS", 1)
    with table.live() as live:
        hear(live)
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as later:
            assert later.recv(1) == b""
        live.send('{"type": "ping"}')
        assert hear(live, "pong")


def test_only_what_is_read_is_compressed(api):
    table = new_table(api)
    position = table.ask("GET")
    assert position.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in table.move(position.json()["seq"], "roll").headers


def test_a_body_of_no_stated_length_is_refused_once_it_is_too_large(api):
    chunks = iter([b" " * Limits.body_bytes, b"{}"])
    assert refusal(api.post("/tables", content=chunks)) == (413, "too_large")


def test_a_record_may_be_as_large_as_the_limit_allows(api):
    largest = (HEADERS + "#").ljust(Limits.record_bytes, "x")
    assert api.post("/records", content=largest).status_code == 201
    assert refusal(api.post("/records", content=largest + "x")) == (413, "too_large")


@pytest.mark.parametrize("path", ["/", "/api/v1/games", "/nothing"])
def test_every_answer_carries_the_safety_headers(server, api, path):
    headers = api.get(server.url + path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "same-origin"
