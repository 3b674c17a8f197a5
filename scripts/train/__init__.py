"""A trainer under each game's name, which `python3 dev.py train GAME` runs."""
