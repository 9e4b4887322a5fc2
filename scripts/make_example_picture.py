"""Makes the picture of docs/adding-a-game.md from the game on that page: `python -m scripts.make_example_picture`."""

from contextlib import closing
from pathlib import Path

from PIL import Image

from companion.devices.oled.render import render as render_oled
from companion.display.kit.palette import INK
from companion.display.picture import render
from companion.rehearsal.rig import Rig
from tests.support.last_crumb import GAME

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "pictures" / "last_crumb.png"
TV, OLED, GAP = (800, 450), (256, 128), 16


def main() -> None:
    games = {GAME.id: GAME}
    with closing(Rig(games=games)) as rig:
        rig.start(GAME.id, ["Ann", "Ben", "bot:easy"], actions=["peck 2"])
        rig.wait_for_prompt()
        render(rig.tv(), games, TV).save(PICTURE)
        oled = render_oled(rig.screen(), games=games).resize(OLED, Image.Resampling.NEAREST)
    both = Image.new("RGB", (TV[0] + OLED[0] + 2 * GAP, TV[1]), INK)
    both.paste(Image.open(PICTURE))
    both.paste(oled, (TV[0] + GAP, (TV[1] - OLED[1]) // 2))
    both.quantize(128, dither=Image.Dither.NONE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
