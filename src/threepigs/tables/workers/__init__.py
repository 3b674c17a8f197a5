"""Bots and the coach, thinking in processes of their own."""
