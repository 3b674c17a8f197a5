"""What is sent back. The descriptions are those of the OpenAPI document."""

from typing import Annotated, Any, Literal, NotRequired

from threepigs.api.bodies import PigChoices
from threepigs.api.shapes import About, Data, Provisional, TypedDict

Link = Annotated[str | None, About("Null while only this computer can reach the server.")]


class Problem(TypedDict):
    detail: Annotated[str, About("The reason, as an English sentence.")]
    code: Provisional[Annotated[str, About("The same as data, such as `stale`, with `params`.")]]
    params: Data


class Thinking(TypedDict):
    status: Literal["thinking"]
    done: NotRequired[Annotated[float, About("The share of a review that is worked out.")]]


class Found(TypedDict):
    id: str


class NewTable(Found):
    token: Annotated[str, About("Hosts the table, and plays every person seated so far.")]


class Branch(NewTable):
    seq: Annotated[int, About("Where its log has the moves that it was given.")]


class SeatTaken(TypedDict):
    seat: int
    token: str


class Seat(TypedDict):
    name: str | None
    bot: str | None
    pig: int
    open: bool
    lent: Annotated[bool, About("Whether the bot is standing in for a person.")]
    own: NotRequired[str]
    hat: NotRequired[int]
    counting: NotRequired[int]


class Action(TypedDict):
    """A legal move. Its other fields are its targets, and are provisional."""

    move: str
    kind: str
    hands_over: Provisional[Annotated[bool, About("Whether its player's go ends with it.")]]


class Standing(TypedDict):
    to_move: Annotated[int | None, About("A seat, null at the end, or on a socket -1 for chance.")]
    over: Annotated[bool, About("Whether the game has ended or was finished early.")]
    id: Provisional[str]
    game: Provisional[str]
    seats: Provisional[list[Seat]]
    settings: Provisional[dict[str, Any]]
    scores: Provisional[list[int]]
    winners: Provisional[list[int]]
    moves: Provisional[Annotated[int, About("With those of chance, and none taken back.")]]
    started: Provisional[Annotated[bool, About("Whether any player has moved.")]]
    stopped: Provisional[Annotated[bool, About("Whether it was cut short, so the leaders win.")]]


_NextBots = Annotated[
    list[str | None] | None,
    About("At the end, each seat's bot for a game a step harder after a win, or easier."),
]
_NextOptions = Annotated[
    dict[str, Any], About("At the end of a team's game, those of a harder one, or an easier.")
]
_InvitedPigs = Annotated[
    list[int] | None, About("While the open seats differ, their pigs. A newcomer must ask for one.")
]


class Position(Standing):
    seq: Annotated[int, About("How many entries the table's log has. It never goes down.")]
    actions: Annotated[list[Action], About("Empty until every seat is taken.")]
    view: Annotated[Data, About("The whole state of the game.")]
    options: Provisional[dict[str, Any]]
    take_back: Provisional[Annotated[int | None, About("The seat that may undo the last move.")]]
    rematch: Provisional[Annotated[str | None, About("The table where they play again.")]]
    next_bots: NotRequired[Provisional[_NextBots]]
    next_options: NotRequired[Provisional[_NextOptions]]
    invited_pigs: NotRequired[Provisional[_InvitedPigs]]


class Listed(Standing):
    updated: Annotated[str, About("When it last changed, in ISO 8601.")]


class Summary(Listed):
    latest: Annotated[str, About("Its last rematch, or itself.")]
    host: Annotated[bool, About("Whether the request's token hosts it.")]


class PastMove(TypedDict):
    number: int
    move: Data | None
    seat: int | None
    events: list[Data]
    view: Data


class Lesson(TypedDict):
    start: Position
    entries: Annotated[list[Data], About("As a socket gives them.")]


class Reason(TypedDict):
    code: Annotated[str, About("The name of a message of the pages.")]
    params: Annotated[Data, About("Its `passed_up`, if any, is another reason, to say first.")]


class Odds(Reason):
    probability: float


class Hint(TypedDict):
    move: str
    chance: Annotated[float, About("The player's chance of winning after it, from 0 to 1.")]
    reason: Reason
    odds: Annotated[list[Odds], About("Exact, for what follows it.")]
    line: Annotated[list[Data], About("It and the player's best moves after it, with targets.")]
    odds_by_move: dict[str, list[Odds]]
    chance_by_move: dict[str, float]


class ReadPosition(TypedDict):
    position: str
    view: Data


class Analysis(TypedDict):
    chances: list[float]
    moves: Annotated[list[Data], About("Each as a hint gives it, best first.")]


class Mistake(TypedDict):
    index: Annotated[int, About("How many moves came before it.")]
    seat: int
    played: Data
    better: str
    played_chance: float
    better_chance: float
    line: list[Data]
    reason: Reason
    view: Data


class Stroke(TypedDict):
    """Of luck, which moved a seat's chance from `before` to `after`."""

    index: int
    seat: int
    move: Data
    events: list[Data]
    before: float
    after: float


class SeatTotals(TypedDict):
    """The first four add up to `end`."""

    start: float
    luck: float
    own_play: float
    others_play: float
    end: float
    choices: int
    best_choices: int


class Review(TypedDict):
    moves: int
    reviewed: Annotated[int, About("How many moves it covers, from the start.")]
    over: Annotated[bool, About("Whether the game ends within those.")]
    chances: Annotated[list[list[float]], About("Row n has each seat's, after n moves.")]
    mistakes: list[Mistake]
    luck: list[Stroke]
    seats: list[SeatTotals]


class GameOnOffer(TypedDict):
    name: str
    options: list[Data]
    bots: list[str]
    default_bot: str
    cooperative: Annotated[bool, About("Whether all win or nobody does.")]
    coach: Annotated[bool, About("Whether this server can give hints and reviews for it.")]


class RulesFile(TypedDict):
    game: str
    options: Annotated[dict[str, Any], About("Only those that the file gives.")]


class Rules(TypedDict):
    html: str


class HandOver(TypedDict):
    code: str
    expires_in: Annotated[int, About("In seconds.")]
    link: Link
    qr: Annotated[str | None, About("The link as a QR code, in a `data:` URL.")]


class Whereabouts(TypedDict):
    address: Link


class Invitation(TypedDict):
    link: Link
    place_code: Annotated[str, About("Six letters and digits, which never change.")]


class Place(TypedDict):
    tables: Annotated[list[str], About("In the order of play, deleted ones too.")]
    latest: Annotated[str, About("The last that is left.")]


class Knock(TypedDict):
    """A request for a seat. It is `overtaken` if the seat's own device comes back, the seat
    changes hands, or a rematch is called."""

    table: str
    seat: int
    holder: str
    state: Literal["waiting", "granted", "refused", "overtaken"]
    number: Annotated[int, About("For both screens to show.")]
    is_hosts_seat: bool


class House(TypedDict):
    id: str
    game: str
    parts: Annotated[list[str], About("From the ground up.")]
    plot: int
    looks: NotRequired[dict[str, int]]
    chosen: NotRequired[Annotated[int, About("When `looks` last changed, in ms since 1970.")]]


class NextParts(TypedDict):
    fitting: Annotated[dict[str, list[str]], About("By part, the house that it would make.")]


class OwnPig(PigChoices):
    id: str
    robots: Annotated[dict[str, str], About("By game, the robot to suggest.")]
    beyond: Annotated[dict[str, int], About("By game, steps past an end of the ladder.")]
    houses: list[House]


class ExportedPig(TypedDict):
    made: Annotated[float, About("In seconds since 1970.")]
    is_own: Annotated[bool, About("Whether it is the owner's.")]
    pig: OwnPig


class Export(TypedDict):
    id: str
    updated: str
    settings: dict[str, Any]
    record: str
    seats: NotRequired[Annotated[list[Data], About("Each one's `own`, `hat` and `counting`.")]]


class Imported(TypedDict):
    is_new: bool


class OwnerKey(TypedDict):
    key: str
