"""Fixtures that run a test on each kind of database."""

import os

import pytest

from support.postgres import binaries, throwaway


@pytest.fixture(scope="session")
def postgres():
    if binaries() is None:
        reason = "POSTGRESQL IS NOT TESTED: initdb is neither on PATH nor in /usr/lib/postgresql."
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    # No test turns the machine off, so nothing is lost by leaving writes in its cache.
    with throwaway(fsync=False) as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def db_url(request):
    """An empty database: `None` for the data folder's own."""
    return request.getfixturevalue("postgres").emptied() if request.param == "postgresql" else None
