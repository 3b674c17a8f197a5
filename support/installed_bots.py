"""Bots installed as a package's entry points: one that plays, and others that each fail."""

import os

from tests.bots.authors import install, write

SOURCE = """
import os, time

class First:
    def choose(self, state):
        print("Thinking aloud.")
        return state.actions()[0]

def failing(fail):
    class Bot:
        def choose(self, state):
            return "roll" if state.view()["phase"] == "roll" else fail()
    return Bot

raises = failing(lambda: {}["roof"])
cheats = failing(lambda: "buy brick door house 9")
dies = failing(lambda: os._exit(1))
sleeps = failing(lambda: time.sleep(600))
asks = failing(input)
"""
NAMES = ("First", "raises", "cheats", "dies", "sleeps", "asks", "missing")


def install_bots(folder, monkeypatch):
    write(folder, SOURCE, "visiting_bots.py")
    install(folder, monkeypatch, {name: f"visiting_bots:{name}" for name in NAMES})
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
