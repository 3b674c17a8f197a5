"""Hosted games. Private: the HTTP routes are the public part.

`service.py` is the way in. All but `sql/` and `workers/` runs on one event loop and uses only the
standard library, with no threads, processes or files. Those two are handed in.
"""
