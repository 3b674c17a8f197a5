"""The API's answers and messages as JSON text."""

from functools import lru_cache

import orjson

from threepigs.tables.model import views
from threepigs.tables.model.table import Table


def written(answer: object) -> bytes:
    return orjson.dumps(answer, _position, orjson.OPT_PASSTHROUGH_DATACLASS)


# A position goes to the mover and to every socket. Writing it for each misses the live tables' aim.
@lru_cache(maxsize=512)
def _position(table: Table) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(views.position(table)))
