"""Hosted games. Private: the HTTP routes are the public part.

`service.py` is the way in. All at this level runs on one event loop and uses only the standard
library, with no threads, processes or files. What needs those is handed in, from `sql/` and
`workers/`.
"""
