"""A lesson: a record played out on the real rules, at a table that is never stored."""

import json

from threepigs import records
from threepigs.engine import Json
from threepigs.tables import chairs, views
from threepigs.tables.log import Entry
from threepigs.tables.steps import Step
from threepigs.tables.table import Table

BEGINNING = "# The lesson begins here."
"""The moves above this line of a script only set the scene."""


def played_out(script: str) -> Json:
    """`start` is the first position, and `entries` are the moves after it, as a socket has them."""
    scene = records.read(script.partition(BEGINNING)[0])
    seats = chairs.from_record(scene.seats)
    table = start = Table("lesson", "", {"guided": True}, seats, scene.replay())
    entries = []
    for move in records.read(script).moves[len(scene.moves) :]:
        step = Step(table, Entry("move", table.to_move, str(move)))
        entries.append(json.loads(f"{{{step.fields}}}"))
        table = step.table
    return {"start": views.position(start), "entries": entries}
