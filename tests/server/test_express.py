"""The short way in must never be told apart from the route."""

from contextlib import closing

import pytest

from support.clients import bearer, client_of, refusal, table_after
from support.server import running
from support.tables import TWO_TILES
from threepigs.tables.hall import Hall

BUY = "buy straw door new"


def test_the_usual_move_skips_the_route_and_gets_the_same_answer(server, api, monkeypatch):
    table = table_after(api, *TWO_TILES)
    with monkeypatch.context() as patch:
        patch.setattr(server.app.state.hall, "move", None)
        express = table.move(3, BUY)
    repeated = table.move(3, BUY)
    assert express.json() == repeated.json() == table.get()
    assert express.headers.keys() == repeated.headers.keys()


@pytest.mark.parametrize(
    ("body", "headers", "refused"),
    [
        ('{"seq": 0, "move": "roll"}', {"Content-Type": "text/plain"}, (422, "bad_request")),
        ('{"seq": 0, "move": "roll"}', {"Origin": "http://wolf.test"}, (403, "bad_origin")),
        ('{"seq": 0, "move": "roll"}', {"Authorization": "Bearer"}, (401, "no_token")),
        ('{"seq": 0.0, "move": "roll"}', {}, (422, "bad_request")),
        ('{"seq": 0, "move": "roll", "dice": "roof"}', {}, (422, "bad_request")),
    ],
)
def test_it_lets_nothing_in_that_the_route_would_refuse(api, body, headers, refused):
    table = table_after(api)
    headers = {**bearer(table.token), "Content-Type": "application/json", **headers}
    assert refusal(api.post(f"/tables/{table.id}/moves", content=body, headers=headers)) == refused
    assert table.get()["seq"] == 0


def test_a_move_that_another_process_has_overtaken_is_stale(tmp_path):
    with running(tmp_path) as server, client_of(server) as api, closing(Hall(tmp_path)) as other:
        table = table_after(api, *TWO_TILES)
        other.move(table.id, other.caller(table.token), 3, "buy straw window new")
        assert refusal(table.move(3, BUY)) == (409, "stale")
