"""Bringing other devices to a table."""

import io
from dataclasses import replace
from types import SimpleNamespace
from urllib.parse import unquote

import httpx
import pytest
import segno

from support.clients import bearer, client_of, close_code, hear, new_table, owner_key, refusal
from support.server import LAN, running
from threepigs.server import addresses
from threepigs.server.limits import Limits

ANA, OPEN = {"name": "Ana"}, {"open": True}


def drawing_of(link):
    """The path that draws this link's QR code."""
    svg = io.BytesIO()
    segno.make_qr(link, error="m").save(svg, kind="svg")
    return svg.getvalue().decode().partition(' d="')[2].partition('"')[0]


def test_with_no_way_in_there_are_no_links(api):
    table = new_table(api, ANA, OPEN)
    assert api.get("/server").json() == {"address": None}
    assert table.get("/invitation")["link"] is None
    assert refusal(table.ask("GET", "/qr.svg")) == (409, "no_address")
    offer = table.ask("POST", "/seats/0/hand-overs").json()
    assert (offer["link"], offer["qr"]) == (None, None)


def test_the_owner_lets_other_devices_in_and_shuts_them_out(server, api):
    owner, address = bearer(owner_key(server, api)), f"http://{LAN}:{server.port}"
    table = new_table(api)
    assert refusal(api.put("/server/lan", json={"open": True}))[0] == 401
    assert (
        refusal(api.put("/server/lan", json={"open": True}, headers=bearer(table.token)))[0] == 401
    )
    for _ in range(2):
        with client_of(SimpleNamespace(url=address)) as phone:
            with pytest.raises(httpx.ConnectError):
                phone.get("/server")
            for _ in range(2):
                opened = api.put("/server/lan", json={"open": True}, headers=owner)
                assert opened.json() == phone.get("/server").json() == {"address": address}
            with replace(table, api=phone).live() as socket:
                hear(socket)
                shut = phone.put("/server/lan", json={"open": False}, headers=owner)
                assert (shut.json(), close_code(socket)) == ({"address": None}, 1012)


def test_a_port_that_is_taken_on_the_network_is_explained(server, api):
    owner = bearer(owner_key(server, api))
    with addresses.listen(LAN, server.port):
        refused = api.put("/server/lan", json={"open": True}, headers=owner)
    assert refusal(refused) == (409, "cannot_listen")


@pytest.mark.parametrize(
    ("options", "address"),
    [
        ({"lan": True}, f"http://{LAN}:{{}}"),
        ({"lan": True, "public_url": "HTTPS://Family.test:443/"}, "https://family.test"),
    ],
)
def test_links_carry_the_address_that_others_can_reach(tmp_path, options, address):
    with running(tmp_path, **options) as server, client_of(server) as api:
        table = new_table(api, ANA, OPEN)
        link = f"{address.format(server.port)}/table/{table.id}"
        assert table.get("/invitation")["link"] == link
        picture = table.ask("GET", "/qr.svg")
        assert picture.headers["content-type"] == "image/svg+xml"
        assert drawing_of(link) in picture.text
        offer = table.ask("POST", "/seats/0/hand-overs").json()
        assert offer["link"] == f"{link}#claim={offer['code']}"
        assert offer["qr"].startswith("data:image/svg+xml")
        assert drawing_of(offer["link"]) in unquote(offer["qr"])


def test_only_wrong_codes_count_towards_the_limit_and_then_no_code_is_tried(tmp_path):
    limits = Limits(wrong_codes_per_hour=2)
    with running(tmp_path, limits=limits) as server, client_of(server) as api:
        table = new_table(api, ANA, OPEN)
        right = {"code": table.get("/invitation")["place_code"]}
        for _ in range(3):
            assert api.post("/invitations", json=right).json() == {"id": table.id}
        for _ in range(2):
            assert refusal(api.post("/invitations", json={"code": "A"})) == (404, "no_invitation")
        assert refusal(api.post("/invitations", json=right)) == (429, "too_many")


def test_a_device_that_joins_twice_plays_both_seats_with_one_token(api):
    table = new_table(api, ANA, OPEN, OPEN)
    first = api.post(f"/tables/{table.id}/seats", json={"pig": 4}).json()
    guest = replace(table, token=first["token"])
    assert guest.ask("POST", "/seats", {}).json() == {"seat": 2, "token": guest.token}
    with guest.live(token=guest.token) as socket:
        assert hear(socket)["you"] == {"seats": [1, 2], "host": False, "here": [1, 2]}


def test_a_rematch_calls_everyone_to_the_same_seats(api):
    table = new_table(api, ANA, OPEN)
    token = api.post(f"/tables/{table.id}/seats", json={}).json()["token"]
    with table.live(token=token) as socket:
        assert hear(socket)["table"]["rematch"] is None
        again = table.ask("POST", "/rematch").json()["id"]
        assert hear(socket)["kind"] == "rematch"
    assert table.get()["rematch"] == again
    with replace(table, id=again).live(token=token) as socket:
        assert hear(socket)["you"] == {"seats": [1], "host": False, "here": [1]}


def test_the_owner_lists_a_classrooms_tables(server, api):
    table, _ = new_table(api, OPEN, OPEN, settings={"classroom": 3}), new_table(api)
    api.post(f"/tables/{table.id}/branches", json={"moves": 0}).raise_for_status()
    (listed,) = api.get("/tables?classroom=true", headers=bearer(owner_key(server, api))).json()
    assert (listed["id"], listed["settings"]["classroom"]) == (table.id, 3)
    assert listed["seats"][0]["open"]
