"""Where the kernel keeps things in its memory, and how a position is packed there."""

import json
import struct
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from math import prod
from typing import Any, NamedTuple

from threepigs.games.dice import DiceState
from threepigs.games.dice.houses import House
from threepigs.games.dice.tiles import MATERIALS


class Field(NamedTuple):
    address: int
    code: str
    """The `struct` module's letter for one element. A whole record is bytes."""
    shape: list[int]

    @property
    def size(self) -> int:
        return struct.calcsize(f"<{self.code}") * prod(self.shape)

    def row(self, index: int) -> "Field":
        inner = Field(self.address, self.code, self.shape[1:])
        return Field(self.address + index * inner.size, self.code, inner.shape)

    def pack(self, values: Sequence[float]) -> bytes:
        """Its first elements."""
        return struct.pack(f"<{len(values)}{self.code}", *values)

    def unpack(self, data: bytes, offset: int = 0) -> tuple[Any, ...]:
        return struct.unpack_from(f"<{prod(self.shape)}{self.code}", data, offset)


@cache
def generated() -> dict[str, Any]:
    """What `python3 dev.py kernel` wrote beside the WebAssembly."""
    return dict(json.loads((files(__package__) / "kernel.json").read_bytes()))


@cache
def field(path: str) -> Field:
    """Such as `table`, `table.now` or `table.now.turn`."""
    return Field(*generated()["fields"][path])


def pack(state: DiceState) -> bytes:
    """A `POSITION` of `kernel/position.py`. The dice are left out."""
    game, stacks, villages = state.game, state.stacks, state.houses
    width, nobody = field("table.now.houses").shape[1], generated()["nobody"]
    fields: dict[str, list[int]] = {
        "players": [game.players],
        "awards": [game.awards],
        "gentle": [game.gentle],
        "spinner": [game.spinner[material] for material in MATERIALS],
        "turn": [state.turn],
        "to_empty": [game.empty_stacks - sum(not stack.left for stack in stacks)],
        "stocked": [_bits([stack.left > 0 for stack in stacks])],
        "hidden": [_bits([stack.awaits_top for stack in stacks])],
        "flowering": [_bits([bool(stack.top) for stack in stacks])],
        "left": [stack.left for stack in stacks],
        "pots": [stack.pots for stack in stacks],
        "earned": [nobody if seat is None else seat for seat in state.earned or [None] * 3],
        "built": [len(village) for village in villages],
        "unfinished": [_bits([not house.has_roof for house in it]) for it in villages],
        "doorless": [_bits([house.accepts("door") for house in it]) for it in villages],
        "houses": [n for it in villages for n in [*map(_number, it), *[0] * (width - len(it))]],
    }
    position = field("table.now")
    packed = bytearray(position.size)
    for name, values in fields.items():
        inner = field(f"table.now.{name}")
        start, data = inner.address - position.address, inner.pack(values)
        packed[start : start + len(data)] = data
    return bytes(packed)


def _bits(flags: list[bool]) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


def _number(house: House) -> int:
    tiles = generated()["tiles"]
    return sum(tiles[f"{material} {part}"][pot] for material, part, pot in house)
