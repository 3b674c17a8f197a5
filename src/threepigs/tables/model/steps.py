"""An entry of a log, as it is told to clients."""

from collections.abc import Iterable
from functools import cached_property

from threepigs.engine import IllegalMove, Json
from threepigs.tables.errors import Damaged
from threepigs.tables.model.log import Entry
from threepigs.tables.model.table import Table


class Step:
    """An entry and the table that it leads to."""

    def __init__(self, before: Table, entry: Entry) -> None:
        self.before, self.entry = before, entry
        self.table, self.events = before.step(entry)

    @cached_property
    def view(self) -> Json:
        """Made once, however many hear it."""
        entry = self.entry
        return {
            "kind": entry.kind,
            "move": entry.move and self.table.state.game.parse(entry.move).view(),
            "seat": entry.seat,
            "events": self.events,
            "table": self.table,
        }


def retraced(table: Table, stored: Iterable[Entry]) -> list[Step]:
    steps: list[Step] = []
    try:
        for entry in stored:
            steps.append(Step(steps[-1].table if steps else table, entry))
    except IllegalMove as error:
        raise Damaged("damaged") from error
    return steps
