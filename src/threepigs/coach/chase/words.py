"""English for the chase game's reasons and odds.

`material` and `other_material` are straw, sticks or bricks, and `space` is one such as c4.
"""

REASONS = {
    "pick_strong": "Pick the strong pig, who builds walls for free.",
    "pick_smart": "Pick the smart pig, who gathers from the next space.",
    "pick_fast": "Pick the fast pig, who gathers quickly and goes first.",
    "step_to_gather": "Go this way: you can gather the {material} on {space} this turn.",
    "step_to_build": "Go home: you can build with your {material} this turn.",
    "step_to_safety": "Go home, where the wolf cannot catch you.",
    "step_from_wolf": "Go this way, to stop further from the wolf.",
    "step_homewards": "Carry your {material} towards home.",
    "step_towards": "Go this way, to be nearer the {material} next turn.",
    "step_to_be_caught": "Go near the wolf: you have nothing to lose, and he may send you home.",
    "gather_strongest": "Gather the bricks: they make the strongest walls.",
    "gather_last": "Gather the {material}: then you hold enough to finish your house.",
    "gather_wall": "Gather the {material}: that is one more wall for your house.",
    "gather_stronger": "Gather the {material}, to replace a wall of {other_material}.",
    "build_wall": "Build with the {material}: then you have {count:wall|walls} to go.",
    "build_last": "Build with the {material}: it finishes your house, with strength {strength}.",
    "build_stronger": "Swap a wall for {material}: your house's strength goes up to {strength}.",
    "drop_for_better": "Drop the {material}, to make room for {other_material}.",
    "end_unfinished": "End your turn without finishing: get stronger before the wolf huffs.",
    "end_at_home": "End your turn here: at home the wolf cannot catch you.",
    "end_out_of_reach": "End your turn here: the wolf is too far away to catch you.",
    "end_spent": "End your turn: you have no points left.",
    "end_nothing_to_lose": "End your turn here: you carry nothing for the wolf to take.",
}

ODDS = {
    "caught": "The wolf catches you if you stop on {space}",
    "stands": "A house of strength {strength} stands when the wolf huffs",
}
