"""Marking some of a test's cases as slow, so that they run only on request."""

import pytest


def case(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def all_but(cases, always):
    """Cases of one value each."""
    assert set(always) <= set(cases)
    return [it if it in always else case(it) for it in cases]


def games(always):
    return all_but(["dice", "race", "chase"], [always])
