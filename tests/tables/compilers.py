"""A compiled engine that is ready when a test says so."""

from dataclasses import dataclass


@dataclass
class Engine:
    available: bool
    compiled: bool = False
    starts: int = 0

    def is_available(self):
        return self.available

    def is_compiled(self):
        return self.compiled

    def compile_in_background(self):
        self.starts += 1


def stand_in(monkeypatch, game, available=True):
    """Only this process sees it, so a game that has no engine still thinks as it always does."""
    engine = Engine(available)
    monkeypatch.setattr(f"threepigs.bots.{game}.ENGINE", engine, raising=False)
    return engine
