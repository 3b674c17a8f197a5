"""What clients send."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from threepigs.tables.pigs.pig import HIGHEST, ID
from threepigs.tables.pigs.village import PLOTS

Count = Annotated[int, Field(ge=0)]
Pig = Annotated[int | None, Field(ge=0, le=4, description="Provisional. The seat's picture.")]
_Plain = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,40}$")]


class Body(BaseModel):
    # A misspelt field is refused, since ignoring it would quietly start a different game.
    model_config = ConfigDict(strict=True, extra="forbid")


class Newcomer(Body):
    name: str | None = None
    pig: Pig = None
    own: str | None = Field(None, pattern=f"^{ID}$", description="Provisional. A child's own pig.")
    hat: int | None = Field(None, ge=0, le=HIGHEST["hat"], description="Provisional.")
    counting: int | None = Field(
        None, ge=0, le=HIGHEST["counting"], description="Provisional. The race's counting level."
    )


class SeatWanted(Newcomer):
    """A bot, an open seat, or else a person."""

    bot: str | None = None
    open: bool = False


class Settings(Body):
    """Provisional. How the pages present a table; the rules are the same either way."""

    count_yourself: bool = False
    guided: bool = False
    classroom: int = Field(
        default=0, ge=0, le=9999, description="Its number in a classroom; 0 if in none."
    )
    hints: Annotated[list[Count], Field(max_length=16)] | None = Field(
        default=None,
        exclude_if=lambda seats: seats is None,
        description="The seats that may ask for hints. Left out, every seat may.",
    )


class TableWanted(Body):
    game: str
    options: dict[str, Any] = {}
    seats: list[SeatWanted]
    settings: Settings = Settings()


class PigChoices(Body):
    name: str | None = None
    colour: int = Field(0, ge=0, le=HIGHEST["colour"])
    hat: int = Field(0, ge=0, le=HIGHEST["hat"])
    head_start: int = Field(0, ge=0, le=HIGHEST["head_start"])
    counting: int = Field(0, ge=0, le=HIGHEST["counting"])
    hints: bool = True


class Plot(Body):
    plot: int = Field(ge=0, lt=PLOTS)


class AtSeq(Body):
    seq: Count = Field(description="The `seq` of the position that this answers.")


class MoveWanted(AtSeq):
    move: str


class BranchWanted(Body):
    moves: Count


class TypedPosition(Body):
    position: str = Field(examples=["dice houses.1=sd-sw rolled=door,door,wolf,roof,roof"])


class Code(Body):
    code: str


class Admission(Body):
    holder: str = Field(pattern="^[0-9a-f]{64}$")


class KeptTokens(Body):
    tokens: dict[_Plain, _Plain] = Field(max_length=40, description="By table.")


class LanWanted(Body):
    open: bool


class Hello(Body):
    token: str | None = None
    since: Count | None = None


class Ping(Body):
    type: Literal["ping"]


class React(Body):
    type: Literal["react"]
    reaction: Literal["cheer", "laugh", "wow", "oops", "love"]
    seat: int


class SetOff(Body):
    type: Literal["cue"]
    seat: int
    seq: int = Field(ge=0, le=10**9)
    step: int = Field(ge=0, le=1000)
