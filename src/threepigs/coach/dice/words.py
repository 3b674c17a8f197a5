"""English for the dice game's reasons and odds.

`part` and `other_part` are door, window or roof; `material` and `other_material` are straw, wood
or brick. In a `keep_` reason `count` dice show `part`; elsewhere `count` is a number of tiles.
"""

_KEPT = "{count:{part}|{part}s}"
_TILE, _OTHER = "{material} {part}", "{other_material} {other_part}"

REASONS = {
    # Rolling again.
    "keep_for_more": f"Keep {_KEPT}: {{more}} more would buy {{material}}.",
    "keep_enough": f"Keep {_KEPT}: that is enough for {{material}}.",
    "keep_roofs": "Keep {count:roof|roofs}: a house only counts once it has a roof.",
    "keep_both": f"Keep {_KEPT} and {{other_count:{{other_part}}|{{other_part}}s}}:"
    " you could get two tiles.",
    "keep_for_house": f"Keep {_KEPT} and {{roofs:roof|roofs}}: they could make a whole house.",
    "keep_to_win": f"Roll for a {_TILE}: it would end the game, and you would win.",
    "keep_from_wolves": "Roll only dice with no wolf on them, so he cannot spoil your turn.",
    "roll_for_wolves": "Roll for wolves: with two, you can blow on {seat:name}'s house.",
    "roll_afresh": "Roll all the dice you can: these are not worth keeping.",
    "roll_to_go_on": "Roll again: buying with these dice would end the game, and you would lose.",
    # Stopping.
    "stop_to_win": "Stop: these dice can end the game, and you win!",
    "stop_for_roof": "Stop: these dice put a roof on a house, for {points:point|points}.",
    "stop_for_two": f"Stop: these dice buy a {_TILE} and a {_OTHER}.",
    "stop_for_tile": f"Stop: these dice buy a {_TILE}.",
    "stop_to_go_on": "Stop and buy nothing: one more empty stack would end the game too soon.",
    # Buying.
    "buy_to_win": f"Buy the {_TILE}: you can end the game this turn, and win!",
    "buy_to_go_on": f"Buy the {_TILE}: the {_OTHER} would end the game, and you would lose.",
    "buy_award": "Roof this house: the first one all of {material} wins an award.",
    "buy_roof": "Roof this house with {material}: then it counts, for {points:point|points}.",
    "buy_then_roof": f"Buy the {_TILE} first: then your other dice put a roof on it.",
    "buy_two": f"Buy the {_TILE}: your other dice still buy a {_OTHER}.",
    "buy_to_hurry": f"Buy the last {_TILE}: you are ahead, and it brings the end nearer.",
    "buy_flowerpot": f"Buy the {_TILE}: it has a flowerpot.",
    "buy_taller": f"Add the {_TILE} to this house: one roof will make all {{count}} tiles count.",
    "buy_new_house": f"Start a new house with the {_TILE}: the wolf blows on only one at a time.",
    "buy_strongest": f"Buy the {_TILE}: no tile you can buy is worth more.",
    "done_to_win": "Buy no more: the game ends now, and you win!",
    "done_to_go_on": "Buy no more: another tile could end the game, and you would lose.",
    "done_for_time": "Buy no more: you are behind, and need the tiles to last.",
    "done_to_build": "Leave the roof: without it, your house can still grow.",
    # Blowing.
    "blow_most_points": "Blow on {seat:name}'s house {house:nth}: it stands to lose most points.",
    "blow_leader": "Blow on {seat:name}'s house {house:nth}: {seat:name} has the most points.",
    "blow_most_tiles": "Blow on {seat:name}'s house {house:nth}: that is where most can fall.",
    "blow_unfinished": "Blow on {seat:name}'s house {house:nth}, before a roof makes it count.",
}

ODDS = {
    "next_tile": f"Enough for a {_TILE} on the next throw",
    "turn_tile": f"Enough for a {_TILE} by the last throw, keeping only {{part}}s for it",
    "next_house": "Enough for a whole new house on the next throw",
    "next_anything": "Enough to buy something on the next throw",
    "next_wolves": "Two wolves on the next throw",
    "turn_wolves": "Two wolves by the last throw, rolling for them",
    "spin_falls": "The spinner stops on {material}, and the house loses {count:tile|tiles}",
    "spin_stands": "Nothing falls",
}
