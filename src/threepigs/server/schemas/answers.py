"""What the server sends back."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from threepigs.server.schemas.bodies import PigChoices, Settings

T = TypeVar("T")
Provisional = Annotated[T, Field(description="Provisional.")]
Data = Annotated[dict[str, Any], Field(description="What is inside is provisional.")]


class Problem(BaseModel):
    detail: str = Field(description="The reason, as an English sentence.")
    code: Provisional[str]
    params: Provisional[dict[str, Any]]


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused; nothing was changed."},
    "503": {"model": Problem, "description": "The database cannot be used just now."},
}
MOVE_PROBLEMS: dict[int | str, dict[str, Any]] = {
    401: {"model": Problem, "description": "No token, or not one of this table."},
    403: {"model": Problem, "description": "Another seat is to move."},
    409: {"model": Problem, "description": "A stale `seq`, or a seat is still open."},
    422: {"model": Problem, "description": "An illegal move."},
}
# With a model instead, FastAPI would give the errors the file's media type too.
PROBLEMS_BESIDE_A_FILE: dict[int | str, dict[str, Any]] = {
    status: {"description": problem["description"], "content": {"application/json": {}}}
    for status, problem in PROBLEMS.items()
}


class NewTable(BaseModel):
    id: str
    token: str = Field(description="Hosts the table, and plays every person seated so far.")
    seq: int | None = Field(default=None, description="Provisional. Only for a branch.")


class SeatTaken(BaseModel):
    seat: int
    token: str


class Seat(BaseModel):
    name: str | None
    bot: str | None
    pig: int
    open: bool
    lent: bool = Field(description="Whether the bot is standing in for a person.")
    own: str | None = None
    hat: int | None = None
    counting: int | None = None


class House(BaseModel):
    id: str
    game: str
    parts: list[str]
    plot: int


class OwnPig(PigChoices):
    id: str
    robots: dict[str, str] = Field(description="By game, the robot to suggest.")
    beyond: dict[str, int] = Field(description="By game, steps past an end of the ladder.")
    houses: list[House]


class ExportedPig(BaseModel):
    made: float = Field(description="In seconds since 1970.")
    is_own: bool = Field(description="Whether it is the owner's.")
    pig: OwnPig


class Knock(BaseModel):
    table: str
    seat: int
    holder: str
    state: Literal["waiting", "granted", "refused", "overtaken"]
    number: int = Field(description="For both screens to show.")
    is_hosts_seat: bool


class Action(BaseModel):
    """A legal move. Its other fields are its targets, and are provisional."""

    model_config = ConfigDict(extra="allow")

    move: str
    kind: str
    hands_over: Provisional[bool]


class Standing(BaseModel):
    to_move: int | None = Field(description="A seat, -1 for chance, or null at the end.")
    over: bool
    id: Provisional[str]
    game: Provisional[str]
    seats: Provisional[list[Seat]]
    stopped: Provisional[bool]
    scores: Provisional[list[int]]
    winners: Provisional[list[int]]
    moves: Provisional[int]
    started: Provisional[bool] = False
    settings: Provisional[Settings]


class Position(Standing):
    seq: int = Field(description="How many entries the table's log has. It never goes down.")
    actions: list[Action] = Field(description="Empty until every seat is taken.")
    view: Data
    options: Provisional[dict[str, Any]]
    take_back: Provisional[int | None]
    rematch: Provisional[str | None]
    next_bots: Provisional[list[str | None] | None] = None
    invited_pigs: Provisional[list[int] | None] = None


class Summary(Standing):
    updated: str = Field(json_schema_extra={"format": "date-time"})
    latest: str | None = Field(default=None, description="Only for one table: its last rematch.")
    host: bool | None = Field(default=None, description="Only for one table: if the token hosts.")


class PastMove(BaseModel):
    number: int
    move: Data | None
    seat: int | None
    events: list[Data]
    view: Data


class Lesson(BaseModel):
    start: Position
    entries: list[Data]


class CoachStatus(BaseModel):
    # `getting_ready` is never given, but a client made from a released schema may expect it.
    status: Literal["ready", "getting_ready", "unavailable"] | Literal["thinking"]
    done: float = Field(default=0, description="The share of a review that is worked out.")


COACH_PROBLEMS: dict[int | str, dict[str, Any]] = {
    202: {"model": CoachStatus, "description": "No answer yet; send the same again."},
    503: {"model": Problem, "description": "The database or the coach failed."},
}


class Hint(BaseModel):
    move: str
    chance: float = Field(description="The player's chance of winning after it, from 0 to 1.")
    reason: Data
    odds: list[Data]
    line: list[Data] = Field(description="The move with its targets, and the best ones after it.")
    odds_by_move: dict[str, list[Data]]
    chance_by_move: dict[str, float]


class ReadPosition(BaseModel):
    position: str
    view: Data


class Analysis(BaseModel):
    chances: list[float]
    moves: list[Data] = Field(description="Each as a hint gives it, best first.")


class Review(BaseModel):
    moves: int
    reviewed: int = Field(description="How many moves it covers, from the start.")
    over: bool
    chances: list[list[float]] = Field(description="Row n has each seat's, after n moves.")
    mistakes: list[Data]
    luck: list[Data]
    seats: list[Data]


class GameOnOffer(BaseModel):
    name: str
    options: list[Data]
    bots: list[str]
    default_bot: str
    coach: bool = Field(description="Whether this server can give hints and reviews for it.")


class Rules(BaseModel):
    html: str


class HandOver(BaseModel):
    code: str
    expires_in: int = Field(description="In seconds.")
    link: str | None
    qr: str | None = Field(description="The link as a QR code, in a `data:` URL.")


class Whereabouts(BaseModel):
    address: str | None = Field(description="Null when only this computer can reach the server.")


class Invitation(BaseModel):
    link: str | None
    code: str | None
    place_code: str = ""


class Place(BaseModel):
    tables: list[str]
    latest: str


class TableFound(BaseModel):
    id: str


class Export(BaseModel):
    id: str
    updated: str
    settings: dict[str, Any]
    record: str
    seats: list[dict[str, Any]] = Field(default=[], description="Only with a child's own pig.")


class Imported(BaseModel):
    is_new: bool


class OwnerKey(BaseModel):
    key: str


class Health(BaseModel):
    ok: bool
