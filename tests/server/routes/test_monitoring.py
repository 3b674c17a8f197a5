import sqlalchemy as sa
from prometheus_client.parser import text_string_to_metric_families

from support.clients import bearer, close_code, hear, owner_key, refusal, table_after


def test_a_server_without_its_database_says_so_to_all_who_ask(server, api, monkeypatch):
    def fail():
        raise sa.exc.OperationalError("SELECT", (), OSError("disk I/O error"))

    table = table_after(api)
    assert api.get("/health").json() == {"ok": True}
    monkeypatch.setattr(server.app.state.hosting.database, "reading", fail)
    assert refusal(api.get("/health")) == (503, "storage")
    with table.live() as socket:
        assert close_code(socket) == 1013


def test_metrics_are_the_owners_and_name_no_table(server, api):
    table, owner = table_after(api), bearer(owner_key(server, api))
    assert refusal(api.get("/metrics", headers=bearer(table.token))) == (401, "bad_token")
    with table.live() as socket:
        hear(socket)
        table.move(0, "roll")
        text = api.get("/metrics", headers=owner).text
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert samples["threepigs_request_seconds_count", "play_move", "200"] == 1
    assert (samples["threepigs_entries_total",], samples["threepigs_sockets",]) == (2, 1)
    assert table.id not in text
