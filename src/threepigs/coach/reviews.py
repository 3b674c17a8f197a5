"""A game looked back on: the chances, the moves that mattered, and luck against play."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from operator import sub
from typing import NamedTuple

from threepigs import bots
from threepigs.coach import choosing
from threepigs.coach.hints import hint
from threepigs.engine import CHANCE, Json, Move, State

Chances = tuple[float, ...]

MOST_MOVES = 2000
"""A review covers this many moves at most, from the start."""
MOST_SECONDS = 45
"""Nor does it go on to another move after this long. Only the largest house rules come near."""
_STROKE = 0.05
_MOST_MISTAKES, _MOST_STROKES = 5, 3


class _Step(NamedTuple):
    number: int
    state: State
    move: Move
    before: Chances
    after: Chances
    best: Move | None
    played: Chances
    """What the choice of this move over the best one did to each seat's chance."""
    player: int | None
    """The seat whose own player made the move, if not chance or a stand-in."""

    @property
    def is_a_choice(self) -> bool:
        return self.player is not None and len(self.state.actions()) > 1

    def swing(self, seat: int) -> float:
        return self.after[seat] - self.before[seat]


def review(
    start: State,
    moves: Sequence[Move | str],
    people: Collection[int] = (),
    stand_ins: Collection[int] = (),
    progress: Callable[[float], object] = float,
    limited: bool = True,
) -> Json:
    """The review of a game from some position, finished or not. Raises `IllegalMove`.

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
        choices     every move that a seat's own player chose, as a mistake is but with no reason
        luck        the largest strokes of luck, three at most, in the order they came:
                    {index, seat, move, events, before, after}, with the seat whose turn it was,
                    the events of the move, and that seat's chance, which may have gone down
        seats       for each, {start, luck, own_play, others_play, end, choices, best_choices}

    For every seat `start + luck + own_play + others_play == end`. Play is the difference between
    each move and the best one, so `own_play` is never above 0. Luck is every other change.
    """
    steps, began = list[_Step](), time.monotonic()
    wanted = moves[:MOST_MOVES] if limited else moves
    for step in _steps(start, wanted, stand_ins):
        steps.append(step)
        spent = (time.monotonic() - began) / MOST_SECONDS * limited
        progress(min(1, max(spent, len(steps) / len(wanted))))
        if spent >= 1:
            break
    end = steps[-1].state.play(steps[-1].move) if steps else start
    looks = [bots.chances_after(it.state, it.best) if it.best else it.before for it in steps]
    rows = [*looks, choosing.chances(end)]
    return {
        "moves": len(moves),
        "reviewed": len(steps),
        "over": end.is_over,
        "chances": [[round(it, 4) for it in row] for row in rows],
        "mistakes": _mistakes(steps, people),
        "choices": [_choice(it) for it in steps if it.is_a_choice],
        "luck": _strokes(steps, rows),
        "seats": [_account(seat, rows, steps) for seat in range(start.game.players)],
    }


def _steps(
    state: State, moves: Iterable[Move | str], stand_ins: Collection[int]
) -> Iterator[_Step]:
    before = bots.chances(state)
    for number, given in enumerate(moves):
        move = state.game.parse(given) if isinstance(given, str) else given
        following = state.play(move)
        after = bots.chances(following)
        player = None if state.to_move == CHANCE or number in stand_ins else state.to_move
        yield _Step(number, state, move, before, after, *_against_the_best(state, move), player)
        state, before = following, after


def _against_the_best(state: State, move: Move) -> tuple[Move | None, Chances]:
    no_change = (0.0,) * state.game.players
    if state.to_move == CHANCE:
        return None, no_change
    if len(state.actions()) < 2 or move in choosing.equal_best(worth := choosing.worths(state)):
        return move, no_change
    best = choosing.best(state, worth)
    return best, tuple(map(sub, *(bots.chances_after(state, it) for it in (move, best))))


def _loss(step: _Step) -> float:
    return 0.0 if step.player is None else -step.played[step.player]


def _mistakes(steps: Sequence[_Step], people: Collection[int]) -> list[Json]:
    worst = [it for it in steps if _loss(it) > bots.error(it.state)]
    worst.sort(key=lambda it: (it.state.to_move in people, _loss(it)), reverse=True)
    return [_mistake(it) for it in sorted(worst[:_MOST_MISTAKES], key=lambda it: it.number)]


def _mistake(step: _Step) -> Json:
    return {**_choice(step), "reason": hint(step.state)["reason"]}


def _choice(step: _Step) -> Json:
    seat = step.player
    assert seat is not None
    assert step.best is not None
    played = bots.chances_after(step.state, step.move)[seat]
    return {
        "index": step.number,
        "seat": seat,
        "played": str(step.move),
        "better": str(step.best),
        "played_chance": played,
        "better_chance": played + _loss(step),
    }


def _strokes(steps: Sequence[_Step], rows: Sequence[Chances]) -> list[Json]:
    """They are picked by what the throw itself did, and given as the graph shows them."""
    strokes = [_stroke(it, rows) for it in steps if it.state.to_move == CHANCE and _is_large(it)]

    def size(stroke: Json) -> float:
        swing = steps[int(stroke["index"])].swing(stroke["seat"])
        return abs(swing) if swing * (stroke["after"] - stroke["before"]) > 0 else 0

    # One piece of a board that is still being laid out makes no story.
    strokes = [it for it in strokes if not any(event.get("opening") for event in it["events"])]
    strokes = sorted((it for it in strokes if size(it) >= _STROKE), key=size, reverse=True)
    return sorted(strokes[:_MOST_STROKES], key=lambda it: it["index"])


def _is_large(step: _Step) -> bool:
    return any(abs(step.swing(seat)) >= _STROKE for seat in range(len(step.after)))


def _stroke(step: _Step, rows: Sequence[Chances]) -> Json:
    events = step.state.step(step.move)[1]
    # The wolf may huff at one player's house at the end of another's turn.
    seat = events[0]["seat"] if events and "seat" in events[0] else step.state.view()["turn"]
    return {
        "index": step.number,
        "seat": seat,
        "move": str(step.move),
        "events": events,
        "before": rows[step.number][seat],
        "after": rows[step.number + 1][seat],
    }


def _account(seat: int, rows: Sequence[Chances], steps: Sequence[_Step]) -> Json:
    choices = [it for it in steps if it.player == seat and it.is_a_choice]
    start, end = rows[0][seat], rows[-1][seat]
    return {
        "start": start,
        "luck": end - start - sum(it.played[seat] for it in steps),
        "own_play": sum((it.played[seat] for it in choices), 0.0),
        "others_play": sum((it.played[seat] for it in steps if it.player != seat), 0.0),
        "end": end,
        "choices": len(choices),
        "best_choices": sum(not it.played[seat] for it in choices),
    }
