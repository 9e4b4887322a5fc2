"""Makes the README's pictures and its animation of one turn: `python -m scripts.make_pictures`.

It plays at tables of its own, and needs what the tests need, as the phones are real Chromium.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from companion.core.screen import Screen
from companion.devices.oled.render import render as render_oled
from companion.display.kit.palette import INK, WATER
from companion.display.painter import Painter
from companion.display.picture import render
from companion.gallery.playing import whole_game
from companion.games import GAMES
from companion.rehearsal.rig import Rig
from tests.support.phone import Room

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
TV, SMALL_TV, FILM, PHONE = (1920, 1080), (800, 450), (960, 540), (390, 664)
FRAME_SECONDS = 0.06
AT_THE_TROUGHS = 5  # seconds after the last card of a round of Hick Hack was chosen
NAMES = "Ann", "Ben", "Grandma", "Zoë"

MARKET = (
    "frog_choir duck_farm snack_hut picnic ice_cream_van wishing_well watermill toy_shop ice_rink orchard "
    "treasure_dive fun_fair lighthouse windmill clock_tower"
)
TOWNS = (
    (9, "windmill", "reed_bed duck_farm duck_farm bread_stall picnic picnic wishing_well watermill orchard orchard"),
    (14, "lighthouse fun_fair", "reed_bed frog_choir frog_choir bread_stall snack_hut toy_shop toy_shop ice_rink"),
    (5, "clock_tower", "reed_bed duck_farm bread_stall ice_cream_van ice_cream_van watermill treasure_dive"),
)
THROW, PURCHASE = "dice 3", "buy watermill"  # Ann pays Ben's Snack Hut, and her Bread Stall pays her


def start_quackville(rig: Rig) -> None:
    towns = [
        {"coins": coins, "landmarks": built.split(), "buildings": Counter(cards.split())}
        for coins, built, cards in TOWNS
    ]
    start = {"players": towns, "market": MARKET.split()}
    rig.start("quackville", NAMES[: len(towns)], options={"market": "dealt"}, start=start)


def lucky_seed() -> int:
    """The first with which the table throws THROW."""

    def throws_it(seed: int) -> bool:
        with closing(Rig(seed=seed)) as rig:
            start_quackville(rig)
            rig.choose("roll 1")
            return THROW in rig.match.actions

    return next(filter(throws_it, count()))


def one_turn(rig: Rig) -> Iterator[Screen]:
    """The TV at each frame."""

    def wait(seconds: float) -> Iterator[Screen]:
        """Until someone is asked, and then for so long."""
        while seconds > 0:
            yield rig.tv()
            seconds -= FRAME_SECONDS * bool(rig.screen().asking)
            rig.clock.advance(FRAME_SECONDS)

    start_quackville(rig)
    yield from wait(1.2)
    rig.choose("roll 1")
    yield from wait(0.7)
    for key in ("buy frog_choir", "buy picnic", PURCHASE):
        rig.point_at(key)
        yield from wait(0.8)
    rig.press("push")
    yield from wait(1.5)


def film(seed: int) -> None:
    painter, frames = Painter(pygame.Surface(TV, 0, 32), GAMES, forgiving=False), []
    with closing(Rig(seed=seed, pace="relaxed")) as rig:
        for screen in one_turn(rig):
            painter.show(screen, rig.clock.time())
            painter.draw(rig.clock.time())
            frames.append(image(painter.surface, FILM))
    first, *rest = frames
    timing = {"duration": round(1000 * FRAME_SECONDS), "loop": 0}
    first.save(FOLDER / "turn.webp", save_all=True, append_images=rest, quality=72, minimize_size=True, **timing)


def start_late(rig: Rig, game: str) -> None:
    actions = whole_game(GAMES, GAMES[game], len(NAMES))
    rig.start(game, NAMES, actions=actions[: len(actions) * 3 // 5])
    rig.wait_for_prompt()


def stills(seed: int) -> None:
    with closing(Rig(seed=seed)) as rig:
        start_quackville(rig)
        rig.choose("roll 1")
        rig.point_at(PURCHASE)
        save_tv("quackville", rig.tv())
        oleds = [rig.screen()]
    with closing(Rig()) as rig:
        start_late(rig, "feed_the_ducks")
        rig.choose(rig.wanted_key(Random(1)))
        save_tv("feed_the_ducks", rig.tv())
        oleds.append(rig.screen())
    with closing(Rig(pace="relaxed")) as rig:
        start_late(rig, "hick_hack_boxed")
        rig.press("push")
        oleds.append(rig.screen())
        while rig.screen().asking:
            rig.choose(rig.wanted_key(Random(1)))
        rig.clock.advance(AT_THE_TROUGHS)
        save_tv("hick_hack", rig.tv())
    with closing(Rig()) as rig:
        oleds.insert(0, rig.screen())
        rig.choose("animal frog", "animal otter", "add_bot", "start")
        save_tv("lobby", rig.tv())
    drawn = [render_oled(screen, games=GAMES) for screen in oleds]
    side_by_side([each.resize((256, 128), Image.Resampling.NEAREST) for each in drawn], INK).save(FOLDER / "oled.png")


def phones(seed: int) -> None:
    shots = []
    with Room(seed=seed) as room:
        room.do(start_quackville)
        ann = room.phone(NAMES[0], size=PHONE)

        def shoot() -> None:
            room.advance(10)
            ann.shot(None)
            shots.append(Image.open(BytesIO(ann.page.screenshot())))

        shoot()
        ann.tap("roll 1")
        shoot()
        room.do(lambda rig: start_late(rig, "feed_the_ducks"))
        shoot()
    sheet = Image.new("RGB", (1280, 720), WATER)
    row = side_by_side(shots, WATER)
    sheet.paste(row, ((sheet.width - row.width) // 2, (sheet.height - row.height) // 2))
    sheet.resize(SMALL_TV, Image.Resampling.LANCZOS).save(FOLDER / "phones.png", optimize=True)


def image(surface: pygame.Surface, size: tuple[int, int]) -> Image.Image:
    whole = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return whole.resize(size, Image.Resampling.LANCZOS)


def save_tv(name: str, screen: Screen) -> None:
    image(render(screen, GAMES, TV).surface, SMALL_TV).save(FOLDER / f"{name}.png", optimize=True)


def side_by_side(pictures: Sequence[Image.Image], colour: str, gap: int = 20) -> Image.Image:
    width, height = pictures[0].size
    row = Image.new("RGB", (len(pictures) * (width + gap) + gap, height + 2 * gap), colour)
    for index, picture in enumerate(pictures):
        row.paste(picture, (gap + index * (width + gap), gap))
    return row


if __name__ == "__main__":
    lucky = lucky_seed()
    film(lucky)
    stills(lucky)
    phones(lucky)
