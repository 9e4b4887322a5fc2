"""Short ways to set up and read the table in tests."""

from companion.core.controls import Press
from companion.core.ports import BOX

RING = "setup ggwwggwgwggwgwgwgwwgwgww"
ANN, BEN, CY = "phone:ann", "phone:ben", "phone:cy"


def town(coins=3, landmarks=(), **buildings):
    return {"coins": coins, "buildings": buildings, "landmarks": list(landmarks)}


def quackville(rig, *towns, seats=("Ann", "Ben"), actions=(), **fields):
    start = {"turn": 0, "players": list(towns)} if towns else None
    rig.start("quackville", seats, start=start, actions=list(actions), **fields)


def at_the_market(rig, seats=("Ann", "Ben")):
    """Ann has thrown a 5, which pays nobody, and may buy with her 3 coins."""
    quackville(rig, seats=seats, actions=["roll 1", "dice 5"])


def win_quackville(rig, seats=("Ann", "Ben")):
    nearly = town(30, ["boat_dock", "arcade", "fun_fair"])
    quackville(rig, nearly, *[town()] * (len(seats) - 1), seats=seats, actions=["roll 1", "dice 5"])
    rig.choose("buy lighthouse")


def ducks(rig, seats=("Ann", "Ben"), actions=()):
    rig.start("feed_the_ducks", seats, actions=[RING, *actions])


def tap(rig, button, device=BOX, held=0.05):
    """A real press, which meets the guards that `companion press` does not."""
    rig.controller.signal(device, Press(button, True))
    rig.clock.advance(held)
    rig.controller.signal(device, Press(button, False))


def title(rig, device=BOX):
    return str(rig.screen(device).asking.prompt.title)


def cursor_key(rig, device=BOX):
    return rig.screen(device).asking.choice.key


def company(rig):
    return [sitter.name for sitter in rig.table.company.sitters]


def seat_animals(rig, *animals):
    rig.choose(*(f"animal {animal}" for animal in animals))


def open_menu(rig, *keys):
    rig.press("menu")
    rig.choose(*keys)
