"""What clients send, where more than one route takes it."""

from typing import Annotated

from threepigs.api.shapes import About, Count, Provisional, TypedDict
from threepigs.tables.pigs.pig import BY_AGE, HIGHEST, ID

Seq = Annotated[Count, About("The `seq` of the position that this answers.")]
Line = Annotated[str, About("A position on one line, as `State.notation` writes it.")]
Key = Annotated[
    str,
    About("Provisional. A secret of your own. Sent again, it repeats the answer.", min_length=16),
]
After = Annotated[str, About("The last id that you have.", pattern="^[0-9a-f]{0,24}$")]
Limit = Annotated[int, About("How many to give at most.", ge=1, le=1000)]
Offset = Annotated[int, About("How many to pass over.", ge=0, le=10**9)]
Holder = Annotated[str, About("The knock's `holder`.", pattern="^[0-9a-f]{64}$")]
_Colour = Annotated[int, About("Which pig is pictured.", ge=0, le=HIGHEST["colour"])]
_Seats = Annotated[list[Count], About(max_length=16)]
_Age = Annotated[int, About(ge=min(BY_AGE), le=max(BY_AGE))]
_Hat = Annotated[int, About(ge=0, le=HIGHEST["hat"])]
_Counting = Annotated[
    int,
    About(
        "How a child counts hops. At 0 the pig does all by itself.", ge=0, le=HIGHEST["counting"]
    ),
]
_OwnPig = Annotated[str, About("The id of a pig that the request's token made.", pattern=f"^{ID}$")]


class Newcomer(TypedDict, total=False):
    """A person. Whoever asks for no `pig` gets the lowest that is free."""

    name: str | None
    pig: Provisional[_Colour | None]
    own: Provisional[_OwnPig | None]
    hat: Provisional[_Hat | None]
    counting: Provisional[_Counting | None]


class SeatWanted(Newcomer, total=False):
    """A bot, an open seat, or else a person."""

    bot: Annotated[str | None, About("One of those that `GET /games` lists.")]
    open: bool


class Settings(TypedDict, total=False):
    """Provisional. How the pages present a table; the rules are the same either way."""

    guided: Annotated[bool, About("Whether it is played as a lesson is.")]
    classroom: Annotated[int, About("Its number in a classroom; 0 if in none.", ge=0, le=9999)]
    hints: Annotated[_Seats | None, About("The seats that may ask for hints; left out, all.")]


class PigChoices(TypedDict, total=False):
    name: str | None
    colour: _Colour
    hat: _Hat
    head_start: Annotated[int, About(ge=0, le=HIGHEST["head_start"])]
    counting: _Counting
    hints: bool
    age: Annotated[
        _Age | None, About("A new one sets the counting, the hints and the first robot.")
    ]
