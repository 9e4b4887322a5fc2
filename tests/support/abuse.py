"""A child leans on every button: random input from every device, with a card that stalls and a clock that skips."""

import asyncio
import json
import logging
import re
from collections import Counter
from contextlib import AsyncExitStack, closing, nullcontext, suppress
from random import Random
from unittest.mock import patch

import aiohttp

from companion.config.model import Pads, Phones
from companion.core.controls import Point, Press, Turn
from companion.core.game import without_cardboard
from companion.devices.pads.hub import open_pads
from companion.devices.pads.protocol import VERSION, frame
from companion.language import encoder
from companion.rehearsal.rig import Rig
from companion.web.server import open_web
from tests.firmware.bench import Pty
from tests.support.box import MockBox

NAMES = ["Frog", "Ann", "Ben", "Zoë", "Robo", "<b>", "Ωμέγα", "小鸭", "", "bot:hard", "x" * 99]


class SkippingLoop(asyncio.SelectorEventLoop):
    _skipped = 0.0

    def time(self):
        return super().time() + self._skipped

    def advance(self, seconds):
        self._skipped += seconds


class Pad:
    """Speaks the protocol as the firmware does, but presses at random."""

    def __init__(self, number, rng):
        self._id, self._rng = f"{number:016x}", rng
        self.pty, self._token, self._serial = Pty(), None, 0

    def listen(self):
        for line in self.pty.read().decode().splitlines():
            verb, *words = re.split(r"[ *]", line.lstrip("$"))
            if verb == "welcome" and len(words) > 2 and words[1] != self._token:
                self._token, self._serial = words[1], 0
            elif verb == "show" and len(words) > 2:
                self.pty.write(frame("shown", words[0], words[1], "ok"))
            elif verb == "bye" and words[:1] == [self._token]:
                self._token = None

    def act(self):
        rng = self._rng
        if rng.random() < 0.003:
            self.pty.close()
            self.pty, self._token = Pty(), None
        elif rng.random() < 0.02:
            self.pty.write(rng.randbytes(40) + b"\n")
        elif self._token is None:
            self.pty.write(frame("hello", VERSION, self._id, f"{rng.getrandbits(32):08x}"))
        else:
            button = rng.choice(["push"] * 4 + ["roll", "roll", "back"])
            pressed = [f"down {button}", f"up {button}"][: 1 if rng.random() < 0.02 else 2]
            for words in pressed if rng.random() < 0.6 else [f"turn {rng.randint(-3, 3)}"]:
                self._serial += 1
                self.pty.write(frame("input", self._token, self._serial, words))


class Phone:
    def __init__(self, client, web, rng):
        self._client, self._web, self._rng = client, web, rng
        self._socket, self._reader, self._known = None, None, {}

    async def act(self):
        rng = self._rng
        with suppress(aiohttp.ClientError, ConnectionError):
            if self._reader is None or self._reader.done():
                await self._connect()
            elif rng.random() < 0.01:
                await self.close()
            else:
                await self._socket.send_str(
                    rng.choice(["[", "{}"]) if rng.random() < 0.003 else json.dumps(self._tap())
                )

    async def close(self):
        if self._socket:
            await self._socket.close()
            await self._reader

    def _tap(self):
        rng, asking = self._rng, self._known.get("asking")
        ticket = asking["ticket"] if asking and rng.random() < 0.95 else ""
        if not self._known.get("owner") and rng.random() < 0.3:
            return {"type": "join", "name": rng.choice(NAMES)}
        if asking and asking["can_go_back"] and rng.random() < 0.4:
            return {"type": "tap", "ticket": ticket, "button": "back"}
        if asking and (choices := asking["prompt"]["choices"]) and rng.random() < 0.8:
            choice = rng.choice(choices)
            choice = rng.choice(choice["opens"]["choices"]) if "opens" in choice else choice
            return {"type": "answer", "ticket": ticket, "key": choice["key"]}
        tap = {"type": "tap", "ticket": ticket, "button": rng.choice(["menu", "back", "back", "push", "push2"])}
        others = [{"type": "hint", "ticket": ticket}, {"type": "write", "ticket": ticket, "text": rng.choice(NAMES)}]
        return rng.choice([tap, tap, tap, *others, {"type": "prefer", "language": rng.choice(["de", "en", "?"])}])

    async def _connect(self):
        await self.close()
        address, key = self._web.invitation(host=self._rng.random() < 0.1).link.split("/#")
        self._socket = await self._client.ws_connect(f"{address}/socket", origin=address)
        self._reader = asyncio.create_task(self._read())
        await self._socket.send_json({"type": "hello", "key": key, "token": self._known.get("token", "")})

    async def _read(self):
        with suppress(aiohttp.ClientError, ConnectionError):
            async for message in self._socket:
                self._known |= json.loads(message.data) if message.type is aiohttp.WSMsgType.TEXT else {}


def lean_on(box, rng):
    chance = rng.random()
    if chance < 0.33:
        box.turn(rng.choice([-1, 1, 1, 2, -3]), rng.choice([1, 1, 1, 2]))
    elif chance < 0.35:
        box.hold(rng.choice(["push", "roll"]), rng.random() < 0.5)
    elif chance < 0.37 and (keys := box.keys()):
        box.table.signal("box", Point(box.screen().asking.ticket, rng.choice(keys), rng.random() < 0.5))
    elif chance < 0.372:
        box.chip.loose = "" if box.chip.loose else rng.choice(["commands", "data"])
    elif chance < 0.42:
        _press_late(box.table, "box", rng.choice(["push", "roll"]), box.clock.time() - rng.choice([1, 3]))
    else:
        box.press(rng.choice(["push"] * 16 + ["roll"] * 8 + ["back"] * 3 + ["menu", "push2"]))


def find_the_way_home(rig):
    """There is no dead end: from anywhere, the box reaches a lobby that can start a game."""
    for _ in range(40):
        keys = rig.keys()
        if "add_bot" in keys:
            return
        if way := next((key for key in ("ok", "no", "lobby") if key in keys), None):
            rig.choose(way)
        elif rig.screen().asking and rig.screen().asking.prompt.title.id == "Menu" and "leave" in keys:
            rig.choose("leave")
            rig.choose(*["yes"] * ("yes" in rig.keys() and rig.table.game is not None))
        else:
            rig.press("menu")
            if rig.table.game and rig.match.over:
                rig.game.pacer.next()
    raise AssertionError(f"a dead end: {rig.screen().headline} {rig.keys()}")


def _start(rig, game):
    """Through the lobby, whoever the random inputs have left there: nobody, or more than the game seats."""
    rig.choose(*rig.keys()[: not len(rig.table.company)], "start", game)
    for _ in range(len(rig.table.company)):
        if rig.table.game is None:
            rig.choose(rig.keys()[0])
    assert rig.table.game, f"{game} did not start: {rig.screen().headline} {rig.keys()}"


class _Complaints(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(self.format(record))


def _watch_presses(rig, seen):
    """Fails if a press picks a choice although it happened before the prompt that it met was on show."""
    controller, signal, shown = rig.controller, rig.controller.signal, {}

    def note_prompts():
        for station in controller.stations:
            if shown.get(station.device, ("",))[0] != station.ticket:
                shown[station.device] = station.ticket, rig.clock.time()

    def checked(device, what, at=None):
        station = controller.stations[device]
        (ticket, since), page = shown.get(station.device, ("", 0)), station.page
        timed = isinstance(what, Press) and what.down and at is not None and page and page.purpose != "menu"
        early = bool(timed and (at < since - 0.02 or ticket != station.ticket))
        seen["presses from before their prompt"] += early
        # Not by counting moves: any input lets a computer player make one that is due.
        with patch.object(station, "pick", wraps=station.pick) if early else nullcontext() as pick:
            signal(device, what, at)
        assert not (early and pick.called), f"{what} answered a later prompt"

    controller.subscribe(note_prompts, first=True)  # or the time that other listeners take would count as not shown
    controller.subscribe(note_prompts)
    controller.signal = checked


def _work_a_gamepad(rig, rng):
    """Its signals come late, as through a busy display."""
    device, controller = f"gamepad:{rng.randrange(2)}", rig.controller
    if device not in rig.table.owners.connected:
        controller.connect(device)
    elif rng.random() < 0.02:
        controller.disconnect(device)
    elif rng.random() < 0.4:
        controller.signal(device, Turn(rng.choice([1, 2]), rng.choice([-1, 1])))
    else:
        button = rng.choice(["push", "push", "roll", "back"])
        _press_late(controller, device, button, rig.clock.time() - rng.choice([0, 0, 1, 3]))


def _press_late(controller, device, button, at):
    for down in (True, False):
        controller.signal(device, Press(button, down), at)


async def _abuse(data, inputs, seed, every, report):
    loop, rng, seen = asyncio.get_running_loop(), Random(seed), Counter()
    rig = Rig(data, pace="brisk", seed=seed, clock=loop, forgiving=True)
    async with AsyncExitStack() as stack:
        stack.callback(rig.close)
        complaints = _Complaints()
        logging.getLogger().addHandler(complaints)
        stack.callback(logging.getLogger().removeHandler, complaints)
        rig.sync_seconds = stalling = lambda: rng.uniform(0.2, 3) if rng.random() < 0.05 else 0
        _watch_presses(rig, seen)
        box = stack.enter_context(MockBox(rig))
        pads = [Pad(number, rng) for number in range(1, 4)]
        stack.callback(lambda: [pad.pty.close() for pad in pads])
        stack.enter_context(closing(open_pads(Pads(), rig.controller, loop, lambda: [pad.pty.path for pad in pads])))
        web = await open_web(Phones(port=0, address="127.0.0.1"), rig.controller, rig.table.games)
        stack.push_async_callback(web.close)
        client = await stack.enter_async_context(aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()))
        phones = [Phone(client, web, rng) for _ in range(4)]
        for phone in phones:
            stack.push_async_callback(phone.close)
        for count in range(1, inputs + 1):
            await _one_input(rig, rng, box, pads, phones)
            loop.advance(700 if rng.random() < 0.0002 else rng.choice([0.01, 0.1, 0.3, 0.9]))
            await asyncio.sleep(0)  # lets the loop run once; it waits for nothing
            tv = rig.tv()
            assert encoder(tv.preferences.language).encode(tv)
            assert not (tv.asking and tv.asking.prompt.private)
            seen[f"{tv.play.game if tv.play else 'lobby'} {tv.asking.purpose if tv.asking else 'waiting'}"] += 1
            assert not complaints.records, complaints.records[0]
            if count % every == 0:
                for pin in box.pins.pins.values():
                    pin.clear_states()  # a mock pin keeps every edge, which would look like a leak
                await _let_the_card_catch_up(rig)
                find_the_way_home(rig)
                games = list(without_cardboard(rig.table.games))
                _start(rig, games[count // every % len(games)])
                seen[f"{rig.match.game.id} started"] += 1
                rig.sync_seconds = stalling
                report(count)
        seen["finished games"] = len(rig.journal.summaries(True, 10**6))
    return seen


async def _let_the_card_catch_up(rig):
    rig.sync_seconds = lambda: 0
    while rig.table.saver.has_unsaved:
        rig.clock.advance(1)
        await asyncio.sleep(0)


async def _one_input(rig, rng, box, pads, phones):
    source = rng.random()
    if source < 0.42:
        lean_on(box, rng)
    elif source < 0.52:
        _work_a_gamepad(rig, rng)
    elif source < 0.75:
        rng.choice(pads).act()
    else:
        await rng.choice(phones).act()
    for pad in pads:
        pad.listen()


def abuse(data, inputs, seed, every=1000, report=lambda count: None):
    """Raises at a crash, a logged error or a dead end. Returns how often each kind of screen was on the TV."""
    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        return runner.run(_abuse(data, inputs, seed, every, report))
