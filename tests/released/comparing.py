def lost(before, now, where=""):
    """How `now` fails to hold all of `before`. Fields, bots and options may be added."""
    if isinstance(now, list) and where.startswith("/paths/") and where.endswith("/parameters"):
        now = [it for it in now if it["required"] or it in before]
    if isinstance(now, list) and where.endswith(("/bots", "/options")):
        now = [it for it in now if it in before]
    if "/argument " in where and (before, now) == (True, False):
        return []  # It was required, and no longer is.
    if isinstance(before, dict) and isinstance(now, dict):
        gone = [f"{where}/{name} is gone" for name in before if name not in now]
        kept = [name for name in before if name in now]
        return gone + [
            it for name in kept for it in lost(before[name], now[name], f"{where}/{name}")
        ]
    if isinstance(before, list) and isinstance(now, list) and len(before) == len(now):
        return lost(dict(enumerate(before)), dict(enumerate(now)), where)
    return [] if before == now else [f"{where} was {before!r}, and is {now!r}"]
