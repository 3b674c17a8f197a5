"""Trains the dice game's expert by self-play."""
