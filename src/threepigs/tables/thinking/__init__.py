"""Asking the bots and the coach, wherever they run."""
