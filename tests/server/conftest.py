import pytest

from support.clients import client_of
from support.server import running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), seed=1) as server:
        yield server


@pytest.fixture(scope="module")
def api(server):
    with client_of(server) as client:
        yield client
