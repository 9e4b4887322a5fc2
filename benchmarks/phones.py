"""How soon an action reaches every phone, how soon a woken phone is right again, and what the first load weighs.

python -m benchmarks.phones [--actions 500]
"""

import asyncio
import json
import multiprocessing
import os
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import aiohttp
import click
from aiohttp import web

from companion import link
from companion.cli.columns import columns
from companion.core import wire
from companion.core.panels import Invitation
from companion.core.record import Record
from companion.games import GAMES, TABLE_GAMES
from tests.support.phone import Room
from tests.web.client import Cable, key_of

PLAYERS = ["Ann", "Ben", "Cy", "Di", "Ed"]
WATCHERS = 20
PAUSE_SECONDS = 0.03
REACH_MS, WAKE_MS, LOAD_KB = 50, 2000, 300


class Reach(NamedTuple):
    ours: list[float]
    bare: list[float]
    engine_cpu: float  # for one action


class Listener:
    """Notes when each new board arrives. It decodes only afterwards, as real phones do not share a processor."""

    def __init__(self, connection: aiohttp.ClientWebSocketResponse) -> None:
        self.connection = connection
        self.arrived = asyncio.Event()
        self.arrived_at = self.size = 0.0
        self._state: dict[str, Any] = {}
        self._unread: list[str] = []
        self._reader = asyncio.create_task(self._read())

    @property
    def state(self) -> dict[str, Any]:
        while self._unread:
            self._state.update(json.loads(self._unread.pop(0)))
        return self._state

    @property
    def is_asked(self) -> bool:
        asking = self.state["asking"]
        return bool(asking and asking["purpose"] == "turn")

    async def _read(self) -> None:
        async for frame in self.connection:
            self._unread.append(frame.data)
            if '"play":' in frame.data and not self.arrived.is_set():
                self.arrived_at, self.size = time.perf_counter(), len(frame.data)
                self.arrived.set()


async def reach(sender: Listener, message: dict[str, Any], everyone: list[Listener]) -> float:
    for listener in everyone:
        listener.arrived.clear()
    began = time.perf_counter()
    await sender.connection.send_json(message)
    async with asyncio.timeout(30):
        for listener in everyone:
            await listener.arrived.wait()
    await asyncio.sleep(PAUSE_SECONDS)
    return 1000 * (max(listener.arrived_at for listener in everyone) - began)


def any_move(prompt: dict[str, Any], rng: Random) -> str:
    """The key of a choice that changes the game. One that only opens a further prompt reaches nobody."""
    choice = rng.choice([each for each in prompt["choices"] if not each.get("reason")])
    return any_move(choice["opens"], rng) if choice.get("opens") else str(choice["key"])


async def measure_reach(data: Path, bare_port: int, engine: int, game: str, actions: int) -> Reach:
    """Each action is followed by a bare broadcast of as many bytes, so that both meet the same load."""
    record, rng = Record(game=game, seats=PLAYERS), Random(1)
    link.ask(data, wire.Import(record))
    invitation: Invitation = link.ask(data, wire.Invite(renew=True), Invitation)
    home, ours, bare = f"http://{invitation.address}", [], []
    async with aiohttp.ClientSession() as session:
        crowd = range(len(PLAYERS) + WATCHERS)
        echoes = [Listener(await session.ws_connect(f"http://127.0.0.1:{bare_port}")) for _ in crowd]
        phones = [Listener(await session.ws_connect(f"{home}/socket", origin=home)) for _ in crowd]
        for phone in phones:
            await reach(phone, {"type": "hello", "key": key_of(invitation)}, [phone])
        for phone, name in zip(phones, PLAYERS, strict=False):
            await reach(phone, {"type": "join", "name": name}, phones)
        cpu_before = cpu_ms(engine)
        while len(ours) < actions:
            play = phones[0].state["play"]
            seats = play["waiting"] or range(len(PLAYERS))  # in a duel the game waits for dice, which people throw
            player = next((phones[seat] for seat in seats if phones[seat].is_asked), None)
            if play["over"]:
                link.ask(data, wire.Import(record))
            if player is None:
                await asyncio.sleep(0.5)
                continue
            asking = player.state["asking"]
            key = any_move(asking["prompt"], rng)
            ours.append(await reach(player, {"type": "answer", "ticket": asking["ticket"], "key": key}, phones))
            bare.append(await reach(echoes[0], {"size": phones[-1].size}, echoes))
        return Reach(ours, bare, (cpu_ms(engine) - cpu_before) / actions)


def serve_bare_broadcasts(listener: socket.socket) -> None:
    sockets: set[web.WebSocketResponse] = set()

    async def broadcast(request: web.Request) -> web.WebSocketResponse:
        own = web.WebSocketResponse(compress=False)
        await own.prepare(request)
        sockets.add(own)
        async for frame in own:
            text = json.dumps({"play": "x" * int(frame.json()["size"])})
            for other in list(sockets):
                await other.send_str(text)
        sockets.remove(own)
        return own

    application = web.Application()
    application.router.add_get("/", broadcast)
    web.run_app(application, sock=listener, print=None)


@contextmanager
def servers() -> Iterator[tuple[Path, int, int]]:
    """A real engine with its journal on disk, and the bare server. Yields the data folder, a port and a pid."""
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        data, config = Path(folder, "data"), Path(folder, "config.yaml")
        config.write_text("pads: none\nphones: {port: 0, address: 127.0.0.1}\n")
        bare = multiprocessing.Process(target=serve_bare_broadcasts, args=[listener], daemon=True)
        bare.start()
        flags = ["--headless", "--pace", "instant", "--seed", "1", "--data", str(data), "--config", str(config)]
        with subprocess.Popen([sys.executable, "-m", "companion", "run", *flags], stderr=subprocess.PIPE) as engine:
            try:
                assert engine.stderr and b"is running" in engine.stderr.readline()
                yield data, listener.getsockname()[1], engine.pid
            finally:
                engine.kill()
                bare.kill()


def first_load_kb(room: Room, game: str) -> float:
    """From an empty cache to a seat at the board: every file with its headers, and every message."""
    room.start(game, PLAYERS[: GAMES[game].seats[-1]])
    phone, sizes = room.visit("about:blank"), []
    tools = phone.page.context.new_cdp_session(phone.page)
    tools.send("Network.enable")
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    tools.on(
        "Network.webSocketFrameReceived", lambda event: sizes.append(len(event["response"]["payloadData"].encode()))
    )
    phone.page.goto(room.invitation().link)
    phone.join("Ann")
    phone.page.wait_for_timeout(3000)
    return sum(sizes) / 1000


def wake_ms(room: Room) -> float:
    room.start("quackville", ["Box", "Sleeper"])
    with Cable(room) as cable:
        phone = room.visit(room.invitation().link.replace(str(room.web.port), str(cable.port), 1))
        phone.join("Sleeper")
        cable.pinch()
        room.do(lambda rig: rig.choose("roll 1", "pass"))
        began = time.perf_counter()
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        phone.page.wait_for_function("() => document.querySelector('[data-action]')")
        return 1000 * (time.perf_counter() - began)


def cpu_ms(pid: int) -> float:
    """Unlike the time on the clock, this changes little on a busy machine."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return 1000 * (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[-1]


@click.command()
@click.option("--actions", default=500, help="For each game that seats five.")
def main(actions: int) -> None:
    rows = []
    for game in (id for id, game in TABLE_GAMES.items() if len(PLAYERS) in game.seats):
        with servers() as running:
            ours, bare, busy = asyncio.run(measure_reach(*running, game, actions))
        aside = f"median {statistics.median(ours):.1f}; bare aiohttp: median {statistics.median(bare):.1f}"
        rows.append((f"{game}: action to 25 phones, p99 ms", p99(ours), REACH_MS, f"{aside}, p99 {p99(bare):.1f}"))
        rows.append((f"{game}: engine CPU an action, ms", busy, REACH_MS, ""))
    for game in TABLE_GAMES:
        with Room() as room:
            rows.append((f"{game}: first load, kB", first_load_kb(room, game), LOAD_KB, ""))
    with Room() as room:
        rows.append(("waking on a dead socket, ms", wake_ms(room), WAKE_MS, ""))
    lines = [
        [what, f"{got:.1f}", f"{'within' if got < most else 'OVER'} {most}", aside] for what, got, most, aside in rows
    ]
    click.echo(columns(lines))
    sys.exit(any(got >= most for _, got, most, _ in rows))


if __name__ == "__main__":
    main()
