"""Requests for a seat, as the sockets tell of them."""

from support.clients import Seated, close_code, hear, new_table, owner_key, refusal


def states(socket):
    return [(it["state"], it["is_yours"]) for it in hear(socket, "knocks")["knocks"]]


def bens_knock(api):
    """The host, Ben's first device, and one that asks for his seat."""
    host = new_table(api, {"name": "Ana"}, {"open": True})
    tokens = (
        api.post(f"/tables/{host.id}/seats{path}", json={}).json()["token"]
        for path in ("", "/1/knocks")
    )
    return host, *(Seated(api, host.id, it) for it in tokens)


def test_a_host_who_comes_later_is_asked_and_each_answer_is_heard(api):
    host, _, asker = bens_knock(api)
    with host.live(token=host.token) as hosts, asker.live(token=asker.token) as askers:
        (knock,) = hear(hosts, "knocks")["knocks"]
        assert hear(askers, "knocks")["knocks"] == [{**knock, "is_yours": True}]
        assert refusal(asker.move(1, "roll")) == (401, "bad_token")
        answer = {"holder": knock["holder"]}
        assert host.ask("POST", "/seats/1/refusals", answer).status_code == 204
        assert (states(askers), states(hosts)) == ([("refused", True)], [])
        assert asker.ask("POST", "/seats/1/knocks").json()["token"] == asker.token
        assert (states(askers), states(hosts)) == ([("waiting", True)], [("waiting", False)])
        assert host.ask("POST", "/seats/1/admissions", answer).status_code == 200
        assert hear(askers, "entry")["you"]["seats"] == [1]
        assert (states(askers), states(hosts)) == ([("granted", True)], [])


def test_the_question_closes_when_the_real_ben_comes_back(api):
    host, ben, _ = bens_knock(api)
    with host.live(token=host.token) as hosts:
        (knock,) = hear(hosts, "knocks")["knocks"]
        with ben.live(token=ben.token):
            assert states(hosts) == []
    late = host.ask("POST", "/seats/1/admissions", {"holder": knock["holder"]})
    assert refusal(late) == (409, "not_waiting")


def test_a_seat_that_only_the_owner_is_at_can_still_be_asked_for(server, api):
    host = new_table(api)
    with host.live(token=owner_key(server, api)) as owners:
        assert hear(owners, "presence")["minded"] == [0, 1]
        api.post(f"/tables/{host.id}/seats/0/knocks")
        assert states(owners) == [("waiting", False)]
        with host.live(token=host.token):
            assert "minded" not in hear(owners, "presence")


def test_a_token_that_asked_at_one_table_is_nothing_at_another(api):
    other = new_table(api)
    with other.live(token=bens_knock(api)[2].token) as socket:
        assert close_code(socket) == 4401
