"""The source of the kernel: a copy of the dice game's rules and bots, for Numba to compile.

After any change here, `python3 dev.py kernel` builds `kernel.wasm` again. Everything works in place
on records, and nothing is allocated. There is no fast-math and no call to the system's maths
library, so that every machine plays the same games. Hot paths multiply by a truth value where a
branch would be hard to predict.
"""
