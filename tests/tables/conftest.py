from random import Random

import pytest

from support.blocking import Blocking
from support.memory_store import MemoryStore
from support.tables import in_memory
from threepigs.server.hosting import Hosting


@pytest.fixture
def open_hosting(tmp_path):
    opened = []

    def open_one(db_url=None, bots=()):
        opened.append(Hosting(tmp_path, db_url, bots, Random(1)))
        return opened[-1]

    yield open_one
    for hosting in opened:
        hosting.close()


@pytest.fixture(params=["memory", "sqlite", "postgresql"])
def open_service(request, open_hosting):
    """Opens the same store each time, as a restart or a second process would."""
    if request.param == "memory":
        store = MemoryStore()
        return lambda: in_memory(store)
    url = request.getfixturevalue("postgres").emptied() if request.param == "postgresql" else None
    return lambda: Blocking(open_hosting(url).service)


@pytest.fixture
def service(open_service):
    return open_service()
