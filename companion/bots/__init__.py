"""Computer players for any game: finding a game's bot, a generic one, the worker process and the arena."""

from companion.bots.players import decide, load_baselines, load_bot

__all__ = ["decide", "load_baselines", "load_bot"]
