"""A game looked back on: the chances, the moves that mattered, and luck against play."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from operator import sub
from typing import NamedTuple

from threepigs import bots
from threepigs.coach import choosing
from threepigs.coach.hints import hint
from threepigs.engine import CHANCE, Game, Json, Move, State

MOST_MOVES = 2000
"""A review covers this many moves at most, from the start."""
MOST_SECONDS = 45
"""Nor does it go on to another move after this long. Only the largest house rules come near."""
_NOISE = 0.02
"""A smaller loss may be the estimate's mistake, and not the player's."""
_STROKE = 0.05
_MOST_MISTAKES, _MOST_STROKES = 5, 3

Chances = tuple[float, ...]


class _Step(NamedTuple):
    number: int
    state: State
    move: Move
    before: Chances
    after: Chances
    played: Chances
    """What the choice of this move over the best one did to each seat's chance."""
    player: int | None
    """The seat whose own player made the move, if not chance or a stand-in."""

    def swing(self, seat: int) -> float:
        return self.after[seat] - self.before[seat]


def review(
    game: Game,
    moves: Sequence[Move | str],
    people: Collection[int] = (),
    stand_ins: Collection[int] = (),
    progress: Callable[[float], object] = float,
) -> Json:
    """The review of a game, finished or not. Raises `IllegalMove`.

    Mistakes made in the seats of `people` are chosen first, so that a bot's do not crowd them out.
    `stand_ins` are the moves that others made for a seat: they count as others' play.
    `progress` is told after each move what share of the work is done.
    `index` is a move's place in `moves`, so the position before it is the one after `index` moves.

        moves       how many moves there are
        reviewed    how many of them this covers: all, or the first that the limits allow
        over        whether the game ends within those
        chances     `reviewed + 1` rows with a chance for each seat: row n is after n moves
        mistakes    the largest avoidable losses, five at most, in the order they were played:
                    {index, seat, played, better, reason, played_chance, better_chance},
                    with two moves in notation, a message for the better, and the seat's chances
        luck        the largest strokes of luck, three at most, in the order they came:
                    {index, seat, move, events, before, after}, with the seat whose turn it was,
                    the events of the move, and that seat's chance, which may have gone down
        seats       for each, {start, luck, own_play, others_play, end, choices, best_choices}

    For every seat `start + luck + own_play + others_play == end`. Play is the difference between
    each move and the best one, so `own_play` is never above 0. Luck is every other change.
    """
    start = bots.chances(game.start())
    steps, began, wanted = list[_Step](), time.monotonic(), moves[:MOST_MOVES]
    for step in _steps(game, wanted, start, stand_ins):
        steps.append(step)
        spent = (time.monotonic() - began) / MOST_SECONDS
        progress(min(1, max(spent, len(steps) / len(wanted))))
        if spent >= 1:
            break
    return {
        "moves": len(moves),
        "reviewed": len(steps),
        "over": bool(steps) and steps[-1].state.play(steps[-1].move).is_over,
        "chances": [[round(it, 4) for it in row] for row in (start, *(it.after for it in steps))],
        "mistakes": _mistakes(steps, people),
        "luck": _strokes(steps),
        "seats": [_account(seat, chance, steps) for seat, chance in enumerate(start)],
    }


def _steps(
    game: Game, moves: Iterable[Move | str], before: Chances, stand_ins: Collection[int]
) -> Iterator[_Step]:
    state = game.start()
    for number, given in enumerate(moves):
        move = game.parse(given) if isinstance(given, str) else given
        following = state.play(move)
        after = bots.chances(following)
        player = None if state.to_move == CHANCE or number in stand_ins else state.to_move
        yield _Step(number, state, move, before, after, _against_the_best(state, move), player)
        state, before = following, after


def _against_the_best(state: State, move: Move) -> Chances:
    if len(state.actions()) < 2 or move in choosing.equal_best(worth := choosing.worths(state)):
        return (0.0,) * state.game.players
    best = choosing.best(state, worth)
    return tuple(map(sub, bots.chances_after(state, move), bots.chances_after(state, best)))


def _loss(step: _Step) -> float:
    return 0.0 if step.player is None else -step.played[step.player]


def _mistakes(steps: Sequence[_Step], people: Collection[int]) -> list[Json]:
    worst = [it for it in steps if _loss(it) >= _NOISE]
    worst.sort(key=lambda it: (it.state.to_move in people, _loss(it)), reverse=True)
    return [_mistake(it) for it in sorted(worst[:_MOST_MISTAKES], key=lambda it: it.number)]


def _mistake(step: _Step) -> Json:
    seat, better = step.state.to_move, hint(step.state)
    assert seat is not None
    return {
        "index": step.number,
        "seat": seat,
        "played": str(step.move),
        "better": better["move"],
        "reason": better["reason"],
        "played_chance": bots.chances_after(step.state, step.move)[seat],
        "better_chance": better["chance"],
    }


def _strokes(steps: Sequence[_Step]) -> list[Json]:
    strokes = [_stroke(it) for it in steps if it.state.to_move == CHANCE and _is_large(it)]
    strokes = [it for it in strokes if abs(it["after"] - it["before"]) >= _STROKE]
    # One piece of a board that is still being laid out makes no story.
    strokes = [it for it in strokes if not any(event.get("opening") for event in it["events"])]
    strokes.sort(key=lambda it: abs(it["after"] - it["before"]), reverse=True)
    return sorted(strokes[:_MOST_STROKES], key=lambda it: it["index"])


def _is_large(step: _Step) -> bool:
    return any(abs(step.swing(seat)) >= _STROKE for seat in range(len(step.after)))


def _stroke(step: _Step) -> Json:
    events = step.state.step(step.move)[1]
    # The wolf may huff at one player's house at the end of another's turn.
    seat = events[0]["seat"] if events and "seat" in events[0] else step.state.view()["turn"]
    return {
        "index": step.number,
        "seat": seat,
        "move": str(step.move),
        "events": events,
        "before": step.before[seat],
        "after": step.after[seat],
    }


def _account(seat: int, start: float, steps: Sequence[_Step]) -> Json:
    choices = [it for it in steps if it.player == seat and len(it.state.actions()) > 1]
    return {
        "start": start,
        "luck": sum((it.swing(seat) - it.played[seat] for it in steps), 0.0),
        "own_play": sum((it.played[seat] for it in choices), 0.0),
        "others_play": sum((it.played[seat] for it in steps if it.player != seat), 0.0),
        "end": steps[-1].after[seat] if steps else start,
        "choices": len(choices),
        "best_choices": sum(not it.played[seat] for it in choices),
    }
