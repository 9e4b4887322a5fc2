"""Short ways to set up a position."""

from companion.games.quackville import GAME
from companion.games.quackville.rules.pool import LANDMARK_POOL, POOL, STALLS, candidates, stall
from tests.support.playing import new_match


def town(coins=0, *landmarks, **buildings):
    return {"coins": coins, "buildings": buildings, "landmarks": list(landmarks)}


def play(towns, *actions, turn=0, **fields):
    return new_match(GAME, len(towns), start={"turn": turn, "players": towns}, actions=list(actions), **fields)


def market_with(*cards):
    """A market that has these cards, and the first of the pool everywhere else."""
    stalls = {number: candidates(number)[0].id for number in STALLS}
    stalls |= {stall(POOL[card]): card for card in cards if card in POOL}
    landmarks = dict.fromkeys(card for card in (*cards, *LANDMARK_POOL) if card in LANDMARK_POOL)
    return [*stalls.values(), *list(landmarks)[:4]]


def market_day(towns, *actions, on_sale=(), landmarks=4):
    """In a market that has whatever the towns have."""
    owned = [card for each in towns for card in (*each["buildings"], *each["landmarks"])]
    start = {"players": towns, "market": market_with(*owned, *on_sale)}
    options = {"market": "dealt", "landmarks": landmarks}
    return new_match(GAME, len(towns), options=options, start=start, actions=list(actions))


def throw(total):
    """The actions that roll this total, never as a double unless it has to be."""
    return ("roll 1", f"dice {total}") if total <= 6 else ("roll 2", f"dice 6 {total - 6}")


def purses(match):
    return [player.coins for player in match.state.players]


def log(match):
    return [str(line) for line in match.log()]
