"""A compiled copy of the dice game's rules and bots.

Importing `entries` compiles it, so go through `building.load` first. Everything works in place on
NumPy records: nothing is allocated, and the interpreter lock is not held. There is no fast-math and
no call to the system's maths library, so that every machine plays the same games.
"""
