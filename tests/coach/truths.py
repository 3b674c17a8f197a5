"""What each reason claims, checked against the rules without the coach's help.

Each function takes a position, the mover's moves from it and a reason's code and parameters, and
says whether the reason's words are true.
"""

from functools import reduce

from threepigs import bots
from threepigs.engine import changed
from threepigs.games.chase.wood import MATERIAL_AT, distance

PRICES = {"straw": 2, "wood": 3, "brick": 4}
STRENGTHS = {"straw": 1, "sticks": 2, "bricks": 3}


def is_true(state, line, reason):
    kind = line[0].kind
    if state.game.name == "dice":
        check = {"reroll": _of_keeping, "blow": _of_blowing}.get(kind, _of_shopping)
    else:
        check = {"race": _of_taking, "chase": _of_the_chase, "team": _of_the_team}[state.game.name]
    said = dict(reason["params"])
    if reason["code"].startswith("passes_"):
        return _is_passed_up(state, line, reason["code"], **said)
    passed = said.pop("passed_up", None)
    if passed and not _is_passed_up(state, line, passed["code"], **passed["params"]):
        return False
    return reason["code"] == "best_chance" or check(state, line, reason["code"], **said)


def _of_the_team(state, line, code, pips=None, material=None):
    then, events = state.step(line[0])
    added = [it["material"] for it in events if it["type"] == "added"]
    others = [state.play(it) for it in state.actions() if it != line[0]]
    if pips and str(line[0]) != f"keep {pips}":
        return False
    match code:
        case "keep_wins":
            return bool((then.play(then.actions()[0]) if then.phase == "add" else then).winners())
        case "keep_escapes":
            (other,) = others
            return then.to_go > 0 and (other.to_go == 0 or other.dice >= (state.to_go,))
        case "keep_mother":
            return then.phase == "add"
        case "keep_piece":
            return added == [material]
        case "keep_slows":
            return pips == max(state.dice) > min(state.dice)
        case "add_finishes":
            return added == [material] and then.view()["pieces"][material] == 3
        case "add_bricks":
            return added == ["bricks"]
    raise AssertionError(code)


def _is_passed_up(state, line, code, material=None, part=None):
    seat, then = state.turn, state.play(line[0])
    offer = _buys(state.play("stop") if state.phase == "keep" else state)
    match code:
        case "passes_tile":
            is_thrown = line[0].kind == "reroll" and then.faces.count(part) < PRICES[material]
            bought = [_tile(it) for it in line if it.kind == "buy"]
            is_left = bought and (material, part) not in bought
            return (material, part) in map(_tile, offer) and (is_thrown or is_left)
        case "passes_roof":
            parts = [it.part for it in line if it.kind == "buy"]
            return "roof" in [it.part for it in offer] and "roof" not in parts
        case "passes_points":
            return not _of_blowing(state, line, "blow_most_points", line[0].seat, line[0].house)
        case "passes_wall":
            return len(_after(state, line).pigs[seat].walls) == len(state.pig.walls)
        case "passes_safety":
            return _risk(_after(state, line[:-1])) > 0
    raise AssertionError(code)


def is_a_true_shortfall(state, line, best, code, **said):
    """What a line of whole moves lacks beside the best. A reroll's is checked by its endings."""
    seat = state.turn
    ours, theirs = (_after(state, it[:-1] if it[-1].kind == "end" else it) for it in (line, best))
    match code.removeprefix("worse_"):
        case "loses":
            return ours.is_over and seat not in ours.winners()
        case "misses_the_win":
            return theirs.winners() == (seat,) != ours.winners()
        case "fewer_points":
            return theirs.scores()[seat] - ours.scores()[seat] == said["points"]
        case "buys_less":
            less, more = (
                sum(PRICES[m.material] for m in it if m.kind == "buy") for it in (line, best)
            )
            return less < more
        case "fewer_points_fall" | "fewer_tiles_fall":
            most = "blow_most_points" if "points" in code else "blow_most_tiles"
            return not _of_blowing(state, line, most, line[0].seat, line[0].house)
        case "holds_less":
            less, more = (
                sum(map(STRENGTHS.get, it.pig.walls + it.pig.load)) for it in (ours, theirs)
            )
            return less < more
        case "builds_less":
            return ours.scores()[seat] < theirs.scores()[seat]
        case "more_danger":
            return _risk(ours) > _risk(theirs)
    raise AssertionError(code)


def agrees_with_the_odds(state, line, reason, odds):
    """Nothing hoped for is given no chance, nothing ruled out has one, and odds are for the end."""
    code, said = reason["code"], reason["params"]
    given = {it["code"]: it["probability"] for it in reversed(odds)}
    if state.game.name == "chase":
        risk = _risk(_after(state, line[:-1])) if state.phase == "act" else 0
        is_safe = code in ("step_to_safety", "end_at_home", "end_out_of_reach")
        is_risky = "passes_safety" in str(reason) or code == "step_to_be_caught"
        return (
            abs(given.get("caught", 0) - risk) < 1e-9
            and not (risk and is_safe)
            and not (is_risky and not risk)
        )
    if line[0].kind != "reroll" or code.startswith("passes_"):
        return True
    if code in ("keep_from_wolves", "roll_for_wolves"):
        return (given["next_wolves"] > 0) == (code == "roll_for_wolves")
    named = {name: said[name] for name in said if name.endswith(("material", "part"))}
    return not named or (odds[0]["params"] == named and odds[0]["probability"] > 0)


def _after(state, moves):
    return reduce(lambda it, move: it.play(move), moves, state)


def _buys(state):
    return [move for move in state.actions() if move.kind == "buy"]


def _tile(move):
    return (move.material, move.part)


def _stack(state, material, part):
    return next(it for it in state.stacks if it[:2] == (material, part))


def _is_lost(state, seat):
    if state.phase == "buy":
        return all(_is_lost(state.play(move), seat) for move in state.actions())
    return state.is_over and seat not in state.winners()


def _shops(thrown):
    """Each way that the throw could land, with the rolling stopped there."""
    last = changed(thrown, rolls=2)
    return (last.play(landing) for landing, _ in last.chances())


def _of_keeping(state, line, code, count=None, part=None, material=None, **said):
    thrown, seat = state.play(line[0]), state.turn
    if count is not None and thrown.faces.count(part) != count:
        return False
    named = {part, said.get("other_part"), "roof" if "roofs" in said else None}
    if count is not None and code != "keep_to_win" and set(thrown.faces) - {None, "wolf"} - named:
        return False
    two_tiles = (
        (first, second)
        for shop in _shops(thrown)
        for first in _buys(shop)
        for second in _buys(shop.play(first))
    )
    wanted = ((shop, it) for shop in _shops(thrown) for it in _buys(shop) if it.part == part)
    match code:
        case "roll_for_tile":
            is_given_up = thrown.faces.count(part) < PRICES[material] <= state.faces.count(part)
            return not is_given_up and any(buy.material == material for _, buy in wanted)
        case "roll_for_two":
            both = {(material, part), (said["other_material"], said["other_part"])}
            return any({_tile(one), _tile(other)} == both for one, other in two_tiles)
        case "roll_fewer_wolves":
            return any(face not in (None, "wolf") for face in thrown.faces[:3])
        case "roll_safely":
            return not _buys(state.play("stop")) and any(map(_buys, _shops(thrown)))
        case "roll_to_wait":
            return _buys(state.play("stop")) and not all(map(_buys, _shops(thrown)))
        case "keep_for_more":
            costs_that = count + said["more"] == PRICES[material] > state.faces.count(part)
            return costs_that and any(buy.material == material for _, buy in wanted)
        case "keep_enough":
            return count >= PRICES[material] and any(it.material == material for _, it in wanted)
        case "keep_roofs":
            return any(wanted) or any(second.part == "roof" for _, second in two_tiles)
        case "keep_both":
            both = {part, said["other_part"]}
            kept = thrown.faces.count(said["other_part"]) == said["other_count"]
            return kept and any({one.part, other.part} == both for one, other in two_tiles)
        case "keep_for_house":
            kept = thrown.faces.count("roof") == said["roofs"]
            return kept and any((one.part, two.part) == (part, "roof") for one, two in two_tiles)
        case "keep_to_win":
            ends = (shop.play(buy) for shop, buy in wanted if buy.material == material)
            return any((it.play("done") if _buys(it) else it).winners() == (seat,) for it in ends)
        case "keep_from_wolves":
            return all(landing.faces.count("wolf") < 2 for landing, _ in thrown.chances())
        case "roll_for_wolves":
            blows = (it for shop in _shops(thrown) for it in shop.actions() if it.kind == "blow")
            return any(blow.seat == said["seat"] for blow in blows)
        case "roll_afresh":
            return line[0] == max(state.actions()[:-1], key=lambda move: len(move.dice))
        case "roll_to_go_on":
            return _is_lost(state.play("stop"), seat)
    raise AssertionError(code)


def _of_shopping(state, line, code, material=None, part=None, **said):
    seat, move, end = state.turn, line[0], _after(state, line)
    bought = [it for it in line if it.kind == "buy"]
    other = (said.get("other_material"), said.get("other_part"))
    behind = state.scores()[seat] < max(state.scores())
    if not code.startswith(move.kind) or (part and _tile(bought[0]) != (material, part)):
        return False
    match code:
        case "stop_to_win" | "buy_to_win" | "done_to_win":
            return end.winners() == (seat,)
        case "stop_for_roof" | "buy_roof":
            roofed = end if code == "stop_for_roof" else state.play(move)
            named = code == "stop_for_roof" or move.material == material
            return named and roofed.scores()[seat] - state.scores()[seat] == said["points"] > 0
        case "stop_for_two" | "buy_two":
            return _tile(bought[1]) == other
        case "stop_for_tile":
            return len(bought) == 1
        case "stop_to_go_on":
            empty = sum(not stack.left for stack in state.stacks)
            return not bought and behind and empty + 1 == state.game.empty_stacks
        case "buy_to_go_on":
            fatal = [state.play(it) for it in _buys(state) if _tile(it) == other]
            return fatal and all(_is_lost(it, seat) for it in fatal) and not end.is_over
        case "buy_award":
            events = state.step(move)[1]
            return any(it["type"] == "awarded" and it["material"] == material for it in events)
        case "buy_then_roof":
            house = next(it["house"] for it in state.step(move)[1] if it["type"] == "bought")
            return end.houses[seat][house].has_roof
        case "buy_to_hurry":
            return not _stack(end, material, part).left and state.leaders() == (seat,)
        case "buy_flowerpot":
            return state.step(move)[1][0]["pot"]
        case "buy_taller":
            can_be_roofed = any(it.left for it in end.stacks if it.part == "roof")
            tiles = len(state.play(move).houses[seat][move.house])
            return tiles + 1 == said["count"] and can_be_roofed and not end.is_over
        case "buy_new_house":
            return len(state.play(move).houses[seat]) > len(state.houses[seat]) > 0
        case "buy_strongest":
            return PRICES[material] == max(PRICES[it.material] for it in _buys(state))
        case "done_to_go_on":
            return not end.is_over and any(_is_lost(state.play(it), seat) for it in _buys(state))
        case "done_for_time":
            return behind and not end.is_over
        case "done_to_build":
            return not end.is_over and {it.part for it in _buys(state)} == {"roof"}
    raise AssertionError(code)


def _of_blowing(state, line, code, seat, house):
    def loss(blow, amount):
        spinning = state.play(blow)
        ends = ((spinning.play(spin), odds) for spin, odds in spinning.chances())
        return sum(odds * (amount(state, blow.seat) - amount(it, blow.seat)) for it, odds in ends)

    def is_most(amount):
        return all(
            loss(line[0], amount) > max(0, loss(it, amount) - 1e-6) for it in state.actions()
        )

    if (line[0].seat, line[0].house) != (seat, house):
        return False
    match code:
        case "blow_most_points":
            return is_most(lambda it, victim: it.scores()[victim])
        case "blow_most_tiles":
            return is_most(lambda it, victim: sum(map(len, it.houses[victim])))
        case "blow_leader":
            return state.scores()[seat] > sorted(state.scores())[-2]
        case "blow_unfinished":
            return not state.houses[seat][house].has_roof
    raise AssertionError(code)


def _of_taking(state, line, code, seat, material=None):
    events = [event["type"] for event in state.step(line[0])[1]]
    scores, pig = state.scores(), state.pigs[seat]
    if line[0].seat != seat:
        return False
    match code:
        case "take_sends_back":
            return "sent_back" in events
        case "take_shuts_gate":
            return (scores[seat], state.play(line[0]).scores()[seat]) == (6, 5)
        case "take_from_leader":
            return all(scores[seat] > scores[it.seat] for it in state.actions() if it != line[0])
        case "take_breaks_house":
            return material == state.spinner and pig.holds(material) == 2
        case "take_from_rival":
            chances = [it for n, it in enumerate(bots.chances(state)) if n != state.turn]
            return bots.chances(state)[seat] == max(chances)
    raise AssertionError(code)


def _risk(state):
    """The chance of being caught by ending the turn here."""
    ended = state.play("end")
    runs = ended.chances() if ended.phase == "wolf" else ()
    return sum(odds for run, odds in runs if "caught" in [it["type"] for it in ended.step(run)[1]])


def _of_the_chase(state, line, code, material=None, other_material=None, **said):
    move = line[0]
    if not code.startswith(move.kind):
        return False
    if move.kind == "pick":
        return code == f"pick_{move.pig}"
    pig, room, stopped = state.pig, state.game.walls, _after(state, line[:-1])
    then = state.play(move).pigs[state.turn]
    gathered = [(MATERIAL_AT[it.space], it.space) for it in line if it.kind == "gather"]
    if move.kind in ("build", "drop") and move.material != material:
        return False
    if move.kind == "gather" and gathered[0][0] != (material or "bricks"):
        return False

    def is_nearer(spaces):
        now, later = (min(distance(it.space, to) for to in spaces) for it in (pig, stopped.pig))
        return later < now

    match code:
        case "step_to_gather":
            helps = len(pig.walls) < room or STRENGTHS[material] > min(
                map(STRENGTHS.get, pig.walls)
            )
            return helps and (material, said["space"]) in gathered
        case "step_to_build":
            return material in pig.load and f"build {material}" in map(str, line)
        case "step_to_safety":
            return stopped.pig.space == state.home != pig.space
        case "step_from_wolf":
            return distance(stopped.pig.space, state.wolf) > distance(pig.space, state.wolf)
        case "step_homewards":
            return material in stopped.pig.load and is_nearer([state.home])
        case "step_towards":
            has_a_next_turn = state.view()["round"] < state.game.rounds
            return has_a_next_turn and is_nearer(
                [it for it in state.pieces if MATERIAL_AT[it] == material]
            )
        case "step_to_be_caught":
            is_far = distance(pig.space, state.home) > 1
            return is_far and not stopped.pig.load and _risk(stopped) > _risk(state)
        case "gather_strongest":
            return then.load[-1] == max(STRENGTHS, key=STRENGTHS.get)
        case "gather_last":
            return len(then.load) + len(pig.walls) == room
        case "gather_wall":
            return len(then.load) + len(pig.walls) <= room
        case "gather_stronger":
            return other_material in pig.walls and STRENGTHS[other_material] < STRENGTHS[material]
        case "build_wall":
            return room - len(then.walls) == said["count"] > 0
        case "build_last" | "build_stronger":
            was_finished = len(pig.walls) == room
            strength = sum(map(STRENGTHS.get, then.walls))
            finished = (len(then.walls), strength) == (room, said["strength"])
            return finished and was_finished == (code == "build_stronger")
        case "drop_for_better":
            better = STRENGTHS[gathered[0][0]] == STRENGTHS[other_material] > STRENGTHS[material]
            return better and len(pig.load) == state.game.load
        case "end_unfinished":
            can_finish = len(pig.walls) == room - 1 and "build" in [
                it.kind for it in state.actions()
            ]
            return can_finish and state.view()["round"] < state.game.rounds
        case "end_at_home" | "end_out_of_reach":
            return not _risk(state) and (pig.space == state.home) == (code == "end_at_home")
        case "end_spent":
            return not state.points
        case "end_nothing_to_lose":
            return not pig.load
    raise AssertionError(code)
