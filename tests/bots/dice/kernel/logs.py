"""Games played by the kernel, read back from its log in the rules' own notation."""

from random import Random

from threepigs.bots.dice import ladder
from threepigs.bots.dice.kernel import table as log
from threepigs.bots.dice.kernel.position import NEW
from threepigs.bots.dice.layout import field, pack
from threepigs.bots.dice.pool import SHIPPED
from threepigs.games.dice.moves import FACES
from threepigs.games.dice.tiles import MATERIALS, PARTS


def _stack(number):
    return f"{MATERIALS[number // 3]} {PARTS[number % 3]}"


def notation(kind, move):
    match kind:
        case log.TOP:
            return f"top {_stack(move >> 1)} {'pot' if move & 1 else 'plain'}"
        case log.ROLL:
            return "roll"
        case log.THROW:
            return "dice " + " ".join(FACES[move >> 2 * die & 3] for die in range(5))
        case log.REROLL if move:
            return "reroll " + " ".join(str(die + 1) for die in range(5) if move >> 2 * die & 1)
        case log.REROLL:
            return "stop"
        case log.BUY if move == log.NO_MOVE:
            return "done"
        case log.BUY:
            place = "new" if move & 31 == NEW else f"house {(move & 31) + 1}"
            return f"buy {_stack(move >> 5)} {place}"
        case log.BLOW:
            return f"blow {(move >> 5) + 1} house {(move & 31) + 1}"
        case log.SPIN:
            return f"spinner {MATERIALS[move]}"


def read(kernel, path):
    return field(path).unpack(kernel.read(field(path)))


def turns(game, levels, seed):
    """After each turn: the kernel, and each move with the number that it was chosen from."""
    with SHIPPED.borrow() as kernel:
        kernel.write(field("table.now"), pack(game.start()))
        kernel.write(field("table.luck"), field("table.luck").pack([seed]))
        kernel.write(
            field("table.drawn"), field("table.drawn").pack([Random(seed).getrandbits(32)])
        )
        while read(kernel, "table.now.to_empty")[0] > 0:
            (before,), (seat,) = read(kernel, "table.moves"), read(kernel, "table.now.turn")
            kernel.call("take_turn", ladder.packed(levels[seat % len(levels)]))
            ring, (after,) = read(kernel, "table.log"), read(kernel, "table.moves")
            lines = [ring[it % log.LOGGED * 3 :][:3] for it in range(before, after)]
            yield kernel, [(notation(kind, move), choices) for kind, move, choices in lines]


def decisions(game, levels, seed):
    """Each position of a kernel's game, by the rules, with the move that the kernel made there."""
    state = game.start()
    for _, moves in turns(game, levels, seed):
        for move, _ in moves:
            yield state, move
            state = state.play(move)
