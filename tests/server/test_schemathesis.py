"""Requests made up from the OpenAPI description, good and bad, at a table that exists."""

import os

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from support.clients import bearer, client_of, new_table, owner_key
from support.server import running
from threepigs.server.limits import Limits

CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]
EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", "25"))
"""For each route."""


def try_out(operation, api, key):
    table = new_table(api, {"name": "Ana"}, {"open": True})
    cases = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @seed(1)
    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(cases), st.sampled_from([table.id, table.id, None]))
    def ask(case, table_id):
        if table_id and "id" in (case.path_parameters or {}):
            case.path_parameters["id"] = table_id
        case.call_and_validate(headers=bearer(key), checks=CHECKS)

    ask()


def test_no_request_causes_a_server_error_or_an_undescribed_answer(tmp_path, db_url, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    limits = Limits(requests_per_minute=10**9, tables_per_hour=10**9, wrong_codes_per_hour=10**9)
    options = {"db_url": db_url, "limits": limits, "public_url": "https://pigs.test"}
    with running(tmp_path, **options) as server, client_of(server) as api:
        schema = schemathesis.openapi.from_url(f"{server.url}/api/v1/openapi.json")
        operations = [found.ok() for found in schema.get_all_operations()]
        assert len(operations) > 20
        for operation in operations:
            try_out(operation, api, owner_key(server, api))
