"""The routes that the pages need, which may change with them."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool

from threepigs import bots, records
from threepigs.games import GAMES
from threepigs.server.pages import WEB
from threepigs.server.routes.answers import (
    PROBLEMS,
    GameOnOffer,
    Lesson,
    NewTable,
    OwnerKey,
    PastMove,
    Position,
    Rules,
    Summary,
)
from threepigs.server.routes.bodies import AtSeq, BranchWanted, Code, SeatWanted, Settings
from threepigs.server.routes.parameters import LAYS_A_TABLE, TableId, TheCaller, TheHall, TheMeters
from threepigs.server.rules_page import rules_html
from threepigs.tables import lessons, views
from threepigs.tables.errors import Missing

router = APIRouter(tags=["provisional"], responses=PROBLEMS)

_A_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@router.get("/games")
def list_games(hall: TheHall) -> list[GameOnOffer]:
    """Each game that has a board, with its options and bots."""
    return [
        GameOnOffer(
            name=name,
            options=[option.view() for option in rules.OPTIONS],
            bots=[*bots.levels(name), *hall.visitors],
            default_bot=bots.DEFAULT_LEVEL,
            coach=not bots.lacks_engine(name),
        )
        for name, rules in GAMES.items()
        if (WEB / "games" / name).is_dir()
    ]


@router.get("/games/{game}/rules")
def get_rules(game: str) -> Rules:
    """A game's rulebook."""
    if game not in GAMES:
        raise Missing("no_game", games=list(GAMES))
    return Rules(html=rules_html(game))


@router.get("/games/{game}/lesson")
def get_lesson(game: str) -> Lesson:
    """The fixed game that "Show me how" plays. It lays no table."""
    script = WEB / "games" / game / "lesson.pigs"
    if game not in GAMES or not script.exists():
        raise Missing("no_game", games=list(GAMES))
    return Lesson(**lessons.played_out(script.read_text("utf-8")))


@router.post("/owner")
def become_owner(shown: Code, hall: TheHall) -> OwnerKey:
    """Exchange the one-time code that the server printed for the owner's key."""
    return OwnerKey(key=hall.owner_key(shown.code))


@router.get("/tables")
def list_tables(
    hall: TheHall,
    caller: TheCaller,
    over: bool | None = None,
    classroom: bool | None = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 50,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> list[Summary]:
    """For the owner: the tables, the last changed first."""
    summaries = hall.summaries(caller, over, limit, offset, classroom)
    return [Summary(**summary) for summary in summaries]


@router.post(
    "/records",
    status_code=201,
    dependencies=[LAYS_A_TABLE],
    openapi_extra={"requestBody": {"content": _A_FILE}},
)
async def open_record(
    request: Request, hall: TheHall, meters: TheMeters, guided: bool = False
) -> NewTable:
    """Lay a table that holds a `.pigs` file, to look through or to play on."""
    record = await run_in_threadpool(records.read, await request.body())
    meters.limits.check_names(seat.name for seat in record.seats)
    settings = Settings(guided=guided).model_dump()
    table, token = await run_in_threadpool(hall.open_record, record, settings)
    return NewTable(id=table.id, token=token)


@router.get("/tables/{id}/summary")
def get_summary(table_id: TableId, hall: TheHall) -> Summary:
    """Enough to show a table in a list."""
    return Summary(**hall.summary(table_id))


@router.get("/tables/{id}/moves/{number}")
def get_move(table_id: TableId, number: int, hall: TheHall) -> PastMove:
    """The position after that many moves, and the move that led to it."""
    return PastMove(**hall.history.move(hall.table(table_id), number))


@router.post("/tables/{id}/take-backs")
def take_back(table_id: TableId, at: AtSeq, hall: TheHall, caller: TheCaller) -> Position:
    """Take back your last move, unless chance or another player has acted on it."""
    return Position(**views.position(hall.take_back(table_id, caller, at.seq)))


@router.post("/tables/{id}/finish")
def finish(table_id: TableId, at: AtSeq, hall: TheHall, caller: TheCaller) -> Position:
    """For the host: stop the game here, and let whoever leads win."""
    return Position(**views.position(hall.finish(table_id, caller, at.seq)))


@router.post("/tables/{id}/branches", status_code=201, dependencies=[LAYS_A_TABLE])
def branch(table_id: TableId, wanted: BranchWanted, hall: TheHall) -> NewTable:
    """Lay a table that plays on from after that many moves."""
    table, token = hall.branch(table_id, wanted.moves)
    return NewTable(id=table.id, token=token)


@router.put("/tables/{id}/seats/{seat}")
def reseat(
    table_id: TableId,
    seat: int,
    wanted: SeatWanted,
    hall: TheHall,
    caller: TheCaller,
    meters: TheMeters,
) -> Position:
    """For the host: give a seat to a person or a bot, or open it."""
    meters.limits.check_names([wanted.name])
    return Position(**views.position(hall.reseat(table_id, caller, seat, wanted.wish())))


@router.delete("/tables/{id}", status_code=204)
def delete_table(table_id: TableId, hall: TheHall, caller: TheCaller) -> None:
    """For the host: delete the table for good."""
    hall.delete(table_id, caller)
