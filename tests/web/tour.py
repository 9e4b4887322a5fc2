"""Leads one phone through every layout, panel and sheet of the shell, stopping at each."""

from random import Random

from companion.config.model import Phones

FAR = Phones(port=0, address="127.0.0.1", public_url="https://table.example.org")


def tour(room, phone):
    """`phone` has just opened a host's link to a room that is configured with FAR. Yields the name of each stop."""
    yield "join"
    phone.page.fill("#name", "Annemarie")
    phone.page.keyboard.press("Enter")
    phone.sync()
    room.advance(10)
    yield "lobby"
    phone.tap("start")
    yield "games"
    phone.tap("tray", "roll")
    yield "dice tray"
    phone.tap("back", "learn", "quackville", "help", "next")
    yield "how to play"
    phone.tap("back", "back", "back", "back", "seats", "seat Annemarie")
    yield "a seat"
    phone.tap("rename")
    yield "spelling"
    phone.tap("back", "back", "back", "menu", "devices", "far")
    yield "far invitation"
    yield from _game(room, phone)


def use_tool(phone, drawing):
    phone.page.click(f'.tools [data-identity="{drawing}"]')
    phone.sync()


def _game(room, phone):
    room.start("quackville", ["Annemarie", "Ben", "bot:easy"], options={"landmarks": 2})
    phone.sync()
    yield "roll"
    phone.tap("roll 1")
    use_tool(phone, "bulb")
    room.advance(1)
    yield "hint"
    use_tool(phone, "phone")
    yield "preferences"
    phone.page.keyboard.press("Escape")
    use_tool(phone, "gear")
    yield "menu"
    phone.tap("browse")
    yield "browse"
    room.start("quackville", ["Annemarie", "Ben", "bot:easy"], options={"landmarks": 2})
    room.do(_play_to_the_end)
    use_tool(phone, "book")
    yield "log"
    phone.page.keyboard.press("Escape")
    yield "podium"
    phone.tap("stickers")
    yield "a sticker"
    phone.tap("back", "look_back")
    yield "look back"
    phone.tap("turning")
    room.advance(1)
    phone.tap("next")
    yield "turning point"
    phone.tap("back", "pictures")
    yield "lines"
    phone.tap("next")
    yield "columns"
    phone.tap("next")
    yield "bars"
    phone.tap("back", "steps", "next")
    yield "step by step"
    phone.tap("back", "back", "lobby", "menu", "history", "fame")
    yield "ranking"
    phone.tap("back", "people", "person Annemarie")
    yield "a person"
    phone.tap("back", "back", "back", "back", "start", "cup", "pick", "pick hick_hack")
    yield "cup"
    phone.tap("back", "back", "puzzles feed_the_ducks", "solver Annemarie")
    yield "puzzles"
    phone.tap("puzzle 1")
    yield "a puzzle"


def _play_to_the_end(rig):
    rig.controller.run(lambda: rig.game.give_seat(1, "easy"))
    device, rng = rig.table.owners.device_of(rig.game.sitters[0].person), Random(1)
    while rig.wait_for_prompt(device) and not rig.match.over:
        rig.answer(device, rig.wanted_key(rng, device))
    assert rig.match.over
