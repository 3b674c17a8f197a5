"""Drawing a state, for `print` and for notebooks. None of this is loaded until it is used.

A game may put two modules beside its state, and gets a plain drawing for each that it leaves out.

- `text.py` has `task(state)`, which finishes "seat 1 to" or "chance to", and `lines(state)`.
- `picture.py` has `draw(state)`, which gives an `svg.Scene`.
"""
