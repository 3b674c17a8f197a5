"""English for the reasons that any game may give."""

REASONS = {
    "only_move": "There is nothing to choose this time.",
    "all_alike": "Choose what you like: every choice is as good as the others.",
    "best_chance": "This gives you the best chance of winning.",
}
