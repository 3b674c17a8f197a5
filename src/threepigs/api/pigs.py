"""Children's own pigs. A pig belongs to the token that made it: a device's secret, or the owner's
key. Only that token can list, change or seat it."""

from typing import Annotated, Unpack, cast

from threepigs.api.answers import ExportedPig, Imported, NextParts, OwnPig
from threepigs.api.bodies import After, Limit, Offset, PigChoices
from threepigs.api.routes import Context, route
from threepigs.api.shapes import About
from threepigs.tables.errors import Invalid
from threepigs.tables.pigs import handmade, pig
from threepigs.tables.pigs.service import Pigs
from threepigs.tables.pigs.village import LOOKS, PLOTS

_Earlier = Annotated[
    dict[str, str],
    About("Tokens by table. A device's first pig gets the houses built at those.", max_length=100),
]
_Plot = Annotated[int, About(ge=0, lt=PLOTS)]
_Looks = Annotated[
    dict[str, int],
    About(f"Any of {', '.join(f'`{it}` (0 to {most})' for it, most in LOOKS.items())}."),
]
_Id = Annotated[str, About("Choose one at random.", pattern=f"^{handmade.ID}$")]
_Parts = Annotated[list[str], About("From the ground up.", max_length=handmade.MOST_PARTS)]


def _pigs(on: Context, token: str | None) -> Pigs:
    return Pigs(on.service, on.service.caller(token))


@route("GET /pigs")
async def list_pigs(
    on: Context, token: str | None, limit: Limit = 50, offset: Offset = 0
) -> list[OwnPig]:
    """This device's pigs, oldest first.

    A house is stored with the move that finishes it, and goes if that move is taken back. The robot
    moves with the end of the game. Moves that a table took from a branch or a file earn nothing.
    """
    return cast(list[OwnPig], await _pigs(on, token).listed(limit, offset))


@route("POST /pigs", 201)
async def make_pig(
    on: Context,
    token: str | None,
    *,
    earlier: _Earlier | None = None,
    **choices: Unpack[PigChoices],
) -> OwnPig:
    """Make a pig. Send any long random token, and keep it: nothing else leads back to the pig."""
    on.limiter.spend("tables_per_hour")
    on.limiter.check_names([choices.get("name")])
    return cast(OwnPig, await _pigs(on, token).make(dict(choices), earlier or {}))


@route("PATCH /pigs/{id}")
async def change_pig(
    on: Context, id: str, token: str | None, **choices: Unpack[PigChoices]
) -> OwnPig:
    """Change the choices that are given."""
    on.limiter.check_names([choices.get("name")])
    return cast(OwnPig, await _pigs(on, token).choose(id, dict(choices)))


@route("DELETE /pigs/{id}", 204)
async def delete_pig(on: Context, id: str, token: str | None) -> None:
    """Delete a pig and its village."""
    await _pigs(on, token).delete(id)


@route("PUT /pigs/{id}/device")
async def adopt_pig(on: Context, id: str, token: str | None) -> OwnPig:
    """For the owner: make another device's pig the owner's own."""
    return cast(OwnPig, await _pigs(on, token).adopt(id))


@route("PUT /pigs/{id}/houses/{house}")
async def change_house(
    on: Context,
    id: str,
    house: str,
    token: str | None,
    *,
    plot: _Plot | None = None,
    looks: _Looks | None = None,
) -> OwnPig:
    """Change some of a house's looks, or move it. Any house on that plot takes its old one."""
    return cast(OwnPig, await _pigs(on, token).change_house(id, house, plot, looks))


@route("POST /pigs/{id}/houses")
async def build_house(
    on: Context, id: str, token: str | None, *, house: _Id, game: str, parts: _Parts, plot: _Plot
) -> OwnPig:
    """Begin a house of the child's own design, or build on one. It never gets lower."""
    made = {"id": house, "game": game, "parts": parts, "plot": plot}
    return cast(OwnPig, await _pigs(on, token).build(id, made))


@route("POST /house-parts")
async def list_house_parts(on: Context, *, game: str, parts: _Parts) -> NextParts:
    """What may be built on such a house. It stores nothing."""
    if not handmade.can_be_built(game, parts):
        raise Invalid("cannot_build")
    return {"fitting": handmade.next_parts(game, parts)}


@route("GET /pig-exports")
async def export_pigs(
    on: Context, token: str | None, after: After = "", limit: Limit = 50
) -> list[ExportedPig]:
    """For the owner: every device's pigs, in the order of their ids."""
    return cast(list[ExportedPig], await _pigs(on, token).exported(after, limit))


@route("POST /pig-imports")
async def import_pig(on: Context, token: str | None, text: str) -> Imported:
    """For the owner: take in a pig as the list gives it. One that is here only gains from it."""
    on.service.caller(token).must_own()
    theirs = await on.service.offload(pig.read, text)
    on.limiter.check_names([theirs["name"]])
    return {"is_new": await _pigs(on, token).take_in(theirs)}
