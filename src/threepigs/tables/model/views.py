"""A table as JSON-ready data. All of it may be shown to a watcher."""

from datetime import UTC, datetime
from functools import lru_cache

from threepigs.engine import Json, Move
from threepigs.tables.model.table import Table
from threepigs.tables.pigs import matching


def summary(table: Table) -> Json:
    state = table.state
    return {
        "id": table.id,
        "game": state.game.name,
        "seats": [
            {"name": it.name, "bot": it.bot, "pig": it.pig, "open": it.open, "lent": it.lent}
            | it.personal
            for it in table.seats
        ],
        "over": table.over,
        "stopped": table.stopped,
        "scores": list(state.scores()),
        "winners": list(table.winners),
        "to_move": table.to_move,
        "moves": table.moves,
        "started": table.started,
    }


def listed(summary: Json, settings: Json, updated: float) -> Json:
    """A table in a list, from what a store keeps so that it need replay nothing."""
    when = datetime.fromtimestamp(updated, UTC).isoformat(timespec="milliseconds")
    # A summary stored in database version 1 has no `started`.
    return {"started": summary["moves"] > 0, **summary, "settings": settings, "updated": when}


def position(table: Table) -> Json:
    state = table.state
    actions = () if table.over or table.waiting else state.actions()
    return {
        **summary(table),
        "options": state.game.options,
        "settings": dict(table.settings),
        "seq": table.seq,
        "actions": [_action(move, state.hands_over(move)) for move in actions],
        "view": state.view(),
        "take_back": table.take_back,
        "rematch": table.rematch,
        **({"next_bots": matching.next_bots(table)} if table.over else {}),
        **({"next_options": game.options} if (game := matching.next_game(table)) else {}),
        **({"invited_pigs": table.invited_pigs()} if table.waiting else {}),
    }


@lru_cache(maxsize=4096)
def _action(move: Move, hands_over: bool) -> Json:
    return {**move.view(), "hands_over": hands_over}
