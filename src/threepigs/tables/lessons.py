"""A lesson: a record played out on the real rules, at a table that is never stored."""

from threepigs import records
from threepigs.engine import Json
from threepigs.tables.model import seats
from threepigs.tables.model.log import Entry
from threepigs.tables.model.steps import Step
from threepigs.tables.model.table import SETTINGS, Table

BEGINNING = "# The lesson begins here."
"""The moves above this line of a script only set the scene."""


def played_out(script: str) -> Json:
    """`start` is the first position, and `entries` are the moves after it, as a socket has them."""
    scene = records.read(script.partition(BEGINNING)[0])
    settings = {**SETTINGS, "guided": True}
    table = start = Table("lesson", "", settings, seats.of_record(scene), scene.replay())
    entries = []
    for move in records.read(script).moves[len(scene.moves) :]:
        step = Step(table, Entry("move", table.to_move, str(move)))
        entries.append(step.view)
        table = step.table
    return {"start": start, "entries": entries}
