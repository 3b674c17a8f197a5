import pytest

from support.blocking import Blocking


@pytest.fixture
def open_service(open_hosting, db_url):
    return lambda: Blocking(open_hosting(db_url).service)


@pytest.fixture
def database(service):
    return service.real.store.database
