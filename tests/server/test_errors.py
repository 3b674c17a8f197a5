"""Odd input gets a refusal that says why, and never a server error."""

import json

import pytest
import sqlalchemy as sa
from hypothesis import given, settings
from hypothesis import strategies as st

from support.clients import bearer, refusal, table_after
from threepigs.tables.sql.database import Database

JSON = {"Content-Type": "application/json"}
SEATS = [{"name": "Ana"}, {"name": "Ben"}]

values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 6)
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from([10**30, "\ud800", "\0", "dice", "easy", "roll", "{seat}"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


def objects(*keys):
    return st.dictionaries(st.sampled_from(keys), values, max_size=2)


seats = objects("name", "bot", "pig", "open", "\ud800")
requests = st.one_of(
    st.tuples(
        st.just("POST /tables"),
        st.fixed_dictionaries(
            {"game": st.just("dice"), "seats": st.just(SEATS) | st.lists(seats, max_size=3)},
            optional={"options": objects("players", "spinner", "name", "\ud800")},
        ),
    ),
    st.tuples(st.sampled_from(["POST {}/seats", "PUT {}/seats/1"]), seats),
    st.tuples(st.just("POST {}/moves"), st.fixed_dictionaries({"seq": values, "move": values})),
    st.tuples(st.just("POST {}/moves"), st.fixed_dictionaries({"seq": st.just(0), "move": values})),
    st.tuples(st.sampled_from(["POST {}/take-backs", "POST {}/finish"]), objects("seq")),
    st.tuples(st.just("POST {}/branches"), objects("moves")),
    st.tuples(st.sampled_from(["POST /owner", "POST {}/claims"]), objects("code")),
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(requests)
def test_any_json_is_accepted_or_refused(api, asked):
    (method, path), table = asked[0].split(), table_after(api)
    headers = {**JSON, **bearer(table.token)}
    address = path.format(f"/tables/{table.id}")
    response = api.request(method, address, content=json.dumps(asked[1]), headers=headers)
    assert response.is_success or refusal(response)[0] < 500


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 50_000, b'{"game": ' + b"9" * 9000 + b"}"],
    ids=lambda content: repr(content[:9]),
)
def test_a_body_that_is_not_a_json_object_is_refused(api, content):
    assert refusal(api.post("/tables", content=content, headers=JSON)) == (422, "bad_request")


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ({"game": "dise"}, "bad_option", 'did you mean "dice"?'),
        ({"options": {"awards": "yes"}}, "bad_option", "true or false"),
        ({"seats": SEATS[:1]}, "bad_option", "from 2 to 5"),
        ({"seats": [{"name": "A" * 41}, {}]}, "bad_name", "longer than 40"),
        ({"seats": [{}, {"pig": 5}]}, "bad_request", '"seats.1.pig"'),
        ({"option": {}}, "bad_request", '"option"'),
    ],
)
def test_a_refusal_says_what_is_wrong(api, change, code, words):
    response = api.post("/tables", json={"game": "dice", "seats": SEATS, **change})
    assert refusal(response) == (422, code)
    assert words in response.json()["detail"]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/tables/%00", 404),
        ("/tables/%ED%A0%80/summary", 404),
        ("{}/moves/-1", 404),
        ("{}/moves/" + "9" * 40, 404),
        ("{}/moves/first", 422),
        ("{}/moves", 405),
        ("/tables?offset=" + "9" * 40, 422),
        ("/nothing", 404),
    ],
)
def test_an_odd_address_is_refused(api, path, status):
    assert refusal(api.get(path.format(f"/tables/{table_after(api).id}")))[0] == status


def test_a_full_disk_is_reported_and_the_move_can_be_sent_again(api, monkeypatch):
    def fail(*_):
        raise sa.exc.OperationalError("INSERT", (), OSError("database or disk is full"))

    table = table_after(api)
    with monkeypatch.context() as patch:
        patch.setattr(Database, "writing", fail)
        assert refusal(table.move(0, "roll")) == (503, "storage")
    assert table.move(0, "roll").json()["seq"] == 2
