"""Playing, replaying and reviewing a game in the terminal."""
