"""One of the kernel's games as a `State`, for a bot written in Python or for a picture."""

from collections.abc import Iterator

from threepigs.adapters.encodings.dice import PHASES
from threepigs.bots.dice.kernel.jit import Record
from threepigs.bots.dice.kernel.position import NOBODY
from threepigs.bots.dice.kernel.table import NO_MOVE
from threepigs.games.dice import DiceGame, DiceState
from threepigs.games.dice.houses import House
from threepigs.games.dice.moves import DICE, FACES
from threepigs.games.dice.rolling import IN_HAND
from threepigs.games.dice.tiles import MATERIALS, PARTS, Stack, Tile

_KINDS = [(material, part) for material in MATERIALS for part in PARTS]


def state_of(rules: DiceGame, game: Record) -> DiceState:
    """The kernel keeps no order of windows, nor which tiles have the flowerpots. No rule minds."""
    now, rolls, bought = game["now"], int(game["rolls"]), int(game["bought"])
    shown, flowering = int(now["stocked"] & ~now["hidden"]), int(now["flowering"])
    stacks = tuple(
        Stack(*_KINDS[n], left, pots, bool(flowering >> n & 1) if shown >> n & 1 else None)
        for n, (left, pots) in enumerate(
            zip(now["left"].tolist(), now["pots"].tolist(), strict=True)
        )
    )
    houses = tuple(
        tuple(_house(rules, it) for it in now["houses"][seat, : now["built"][seat]].tolist())
        for seat in range(rules.players)
    )
    faces = tuple(FACES[game["faces"] >> 2 * die & 3] for die in range(DICE)) if rolls else IN_HAND
    holders = tuple(None if seat == NOBODY else seat for seat in now["earned"].tolist())
    return DiceState(
        rules,
        stacks,
        houses,
        PHASES[int(game["phase"])],
        int(now["turn"]),
        faces,
        rolls,
        None if bought == NO_MOVE else Tile(*_KINDS[bought]),
        earned=holders if rules.awards else None,
    )


def _house(rules: DiceGame, packed: int) -> House:
    tiles = (it for n, name in enumerate(MATERIALS) for it in _tiles(rules, name, packed >> 8 * n))
    return House(sorted(tiles, key=lambda tile: PARTS.index(tile.part)))


def _tiles(rules: DiceGame, material: str, bits: int) -> Iterator[Tile]:
    pots = bits >> 5 & 7
    for part, count in (("window", bits >> 2 & 7), ("door", bits & 1), ("roof", bits >> 1 & 1)):
        flowering = min(count, pots, rules.flowerpots[part])
        pots -= flowering
        yield from (Tile(material, part, number < flowering) for number in range(count))
