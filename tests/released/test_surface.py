"""Every name, flag and route of a release is still there. More may be added."""

import json
from pathlib import Path

import pytest

from tests.released.comparing import lost
from tests.released.surface import PARTS

RELEASED = json.loads((Path(__file__).parent / "fixtures" / "surface-1.json").read_bytes())


def unplaced(shape):
    """A parameter that can only be given by name has no place to keep."""
    if isinstance(shape, dict):
        return {key: unplaced(it) for key, it in shape.items()}
    is_named = isinstance(shape, list) and shape[1:2] in (["KEYWORD_ONLY"], ["VAR_KEYWORD"])
    return shape[1:] if is_named else shape


@pytest.mark.parametrize("part", PARTS)
def test_nothing_released_is_gone_or_changed(part):
    assert lost(unplaced(RELEASED[part]), unplaced(json.loads(json.dumps(PARTS[part]())))) == []


def test_a_change_is_noticed_and_an_addition_is_not():
    before = {"a": {"b": 1, "c": [{"d": 2}]}, "required": ["x"]}
    assert lost(before, {"a": {"b": 1, "c": [{"d": 2, "e": 3}], "f": 4}, "required": ["x"]}) == []
    assert lost(before, {"a": {"c": [{"d": 3}]}, "required": ["x", "y"]}) == [
        "/a/b is gone",
        "/a/c/0/d was 2, and is 3",
        "/required was ['x'], and is ['x', 'y']",
    ]
