"""Lets a test play a whole match of a scored mode."""

from game.modes import elimination, knockout, sling_attack


def shorten_clocks(monkeypatch):
    """The same rules, over a few seconds."""
    monkeypatch.setattr(elimination, "FIRST_SECONDS", 3)
    monkeypatch.setattr(elimination, "INTERVAL_SECONDS", 2)
    monkeypatch.setattr(sling_attack, "ATTACK_SECONDS", 7)
    monkeypatch.setattr(knockout, "OPEN_SECONDS", 0.5)
    monkeypatch.setattr(knockout, "CLOSING_SECONDS", 1.0)
    monkeypatch.setattr(knockout, "MAX_ROUNDS", 3)
