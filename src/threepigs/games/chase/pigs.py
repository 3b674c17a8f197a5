"""A pig: its gift, where it stands, what it carries and what it has built."""

from typing import NamedTuple

from threepigs.games.chase.tuning import GIFTS, Gift


class Pig(NamedTuple):
    kind: str | None
    """`None` until its player has picked."""
    space: str
    load: tuple[str, ...] = ()
    walls: tuple[str, ...] = ()

    @property
    def gift(self) -> Gift:
        assert self.kind is not None
        return GIFTS[self.kind]

    def at(self, space: str) -> "Pig":
        return Pig(self.kind, space, self.load, self.walls)

    def carrying(self, load: tuple[str, ...]) -> "Pig":
        return Pig(self.kind, self.space, load, self.walls)

    def without(self, material: str) -> "Pig":
        """This pig, carrying one piece fewer."""
        slot = self.load.index(material)
        return self.carrying(self.load[:slot] + self.load[slot + 1 :])
