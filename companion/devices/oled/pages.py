"""The OLED's way with each kind of panel."""

from functools import lru_cache

from msgspec.structs import replace
from PIL import Image, ImageDraw

from companion.core.panels import (
    Chart,
    Invitation,
    Panel,
    Player,
    Podium,
    Portrait,
    Ranking,
    Reading,
    Seating,
    Spelling,
)
from companion.core.screen import Asking
from companion.core.text import Text, msg
from companion.devices.oled import HEIGHT, WIDTH
from companion.devices.oled.lettering import BOLD, LARGE, MEDIUM, SMALL, line, paragraph
from companion.devices.oled.sheet import FOOTER, LINE, Sheet
from companion.devices.oled.view import Area, Film

Words = list[Text | str | None]

_FACE_SIZE = 36
_CODE_SECONDS, _CODE_CHANGES = 8, 40  # a hotspot's two codes take turns, for five minutes


def standing(player: Player) -> Text | str:
    return msg("{name}: {standing}", name=player.name, standing=player.note) if player.note else player.name


def panel_words(panel: Panel | None) -> Words:
    """A panel as its heading and then its lines."""
    match panel:
        case Reading():
            return [panel.heading, panel.body]
        case Seating():
            return [panel.title, ", ".join(player.name for player in panel.players), *panel.lines]
        case Podium():
            return [panel.heading, *_results(panel)]
        case Portrait():
            beaten = msg("Has beaten {names}", names=tuple(badge.text for badge in panel.beaten))
            stickers = msg("Stickers: {names}", names=tuple(badge.text for badge in panel.stickers))
            return [panel.player.name, *panel.lines, *[beaten] * bool(panel.beaten), *[stickers] * bool(panel.stickers)]
        case Chart():
            return [panel.title, panel.caption]
        case Ranking():
            ranks = (
                msg("{name}: {figure} ({detail})", name=rank.player.name, figure=rank.figure, detail=rank.detail)
                for rank in panel.ranks
            )
            return [panel.heading, *ranks]
        case Invitation():
            network = msg("Wi-Fi {name}, password {password}", name=panel.network, password=panel.password)
            return [None, *[network] * bool(panel.network), *_address(panel)]
        case _:
            return [None]


def _results(podium: Podium) -> Words:
    """Each player by their place, with their award or else their standing."""
    results: Words = []
    for seat in sorted(range(len(podium.players)), key=lambda seat: podium.places[seat] if podium.places else 0):
        player = podium.players[seat]
        result = standing(replace(player, note=podium.awards[seat].text) if podium.awards else player)
        results.append(msg("{place}. {result}", place=podium.places[seat], result=result) if podium.places else result)
    return results


def _address(invitation: Invitation) -> Words:
    return [invitation.address or invitation.link, invitation.code and msg("Code {code}", code=invitation.code)]


def draw_page(sheet: Sheet, asking: Asking, panel: Panel, bottom: int) -> None:
    heading, *lines = panel_words(panel)
    if isinstance(panel, Invitation):
        sheet.beside(_qr_code(panel.link))
        sheet.body(sheet.words(*lines, between="\n"), (SMALL,), 0, bottom)
    elif isinstance(panel, Podium):
        _draw_podium(sheet, panel, lines)
    elif isinstance(panel, Portrait):
        _draw_portrait(sheet, panel, lines, bottom)
    elif isinstance(panel, Reading) and panel.framed:
        sheet.body(sheet.words(heading), (BOLD, SMALL), 2, bottom)
        ImageDraw.Draw(sheet.image).rectangle((0, 0, WIDTH - 1, bottom - 1), outline=255)
    elif lines:
        faces = (MEDIUM, SMALL) if len(lines) == 1 and not isinstance(panel, Ranking) else (SMALL,)
        sheet.body(sheet.words(*lines, asking.note, between="\n"), faces, LINE + 1, bottom, "left")
        sheet.header(sheet.words(heading))
    else:
        sheet.body(sheet.words(asking.prompt.title), top=0, bottom=bottom)


def _draw_podium(sheet: Sheet, podium: Podium, standings: Words) -> None:
    if len(podium.winners) == 1 and not podium.trophy:
        sheet.beside(sheet.face(replace(podium.players[podium.winners[0]], mood="cheer"), _FACE_SIZE))
    elif podium.winners:
        sheet.beside(sheet.drawing("trophy", _FACE_SIZE))
    sheet.body(sheet.words(podium.heading), top=LINE + 1)
    sheet.left = 0
    sheet.strip(line(sheet.words(*standings), SMALL), Area(0, 0, WIDTH, LINE), "centre")


def _draw_portrait(sheet: Sheet, portrait: Portrait, lines: Words, bottom: int) -> None:
    player = portrait.player
    sheet.image.paste(sheet.face(player, _FACE_SIZE), (0, 0))
    if player.sticker:
        sheet.image.paste(sheet.drawing(player.sticker, 24), (0, HEIGHT - 26))
    sheet.left = _FACE_SIZE + 3
    sheet.body(sheet.words(*lines, between="\n"), (SMALL,), LINE, bottom, "left")
    sheet.header(sheet.words(player.name))


def draw_hotspot(sheet: Sheet, asking: Asking, invitation: Invitation) -> None:
    """There is room for one code, so the one that joins the Wi-Fi and the one that opens the table take turns."""
    choice = asking.choice if len(asking.prompt.choices) > 1 else None
    bottom = FOOTER if choice else HEIGHT
    joining: Words = [msg("1. Wi-Fi"), invitation.network, invitation.password]
    opening: Words = [msg("2. Open"), *_address(invitation)]
    steps = []
    advice: Words = [msg("No page?"), msg("Switch off mobile data.")]
    for link, lines in ((invitation.network_link, joining), (invitation.link, opening), (invitation.link, advice)):
        step = Image.new("1", (WIDTH, HEIGHT))
        step.paste(_qr_code(link))
        words = paragraph(sheet.words(*lines[1:], between="\n"), (SMALL,), WIDTH - HEIGHT - 2, 0, "centre")
        if words.height + LINE <= bottom:
            step.paste(paragraph(sheet.words(lines[0]), (BOLD,), words.width, LINE, "centre"), (HEIGHT + 2, 0))
        step.paste(words, (HEIGHT + 2, min(LINE + 1, max(0, bottom - words.height))))
        steps.append(step)

    def draw(image: Image.Image, index: int) -> None:
        image.paste(steps[index % len(steps)].crop((0, 0, WIDTH, bottom)))
        image.paste(steps[index % len(steps)].crop((0, 0, HEIGHT, HEIGHT)))

    draw(sheet.image, 0)
    sheet.view.film = Film(tuple(_CODE_SECONDS * (index + 1) for index in range(_CODE_CHANGES)), draw)
    if choice:
        sheet.left = HEIGHT + 2
        sheet.button(sheet.words(choice.label), arrows=True)


@lru_cache(maxsize=4)
def _qr_code(link: str) -> Image.Image:
    """Dark on light, as cameras expect. A link too long for the OLED gives an empty picture."""
    import segno  # most evenings never need it

    rows = segno.make_qr(link, error="l").matrix
    scale = (HEIGHT - 2) // len(rows)
    if not scale:
        return Image.new("1", (1, HEIGHT))
    side = len(rows) * scale
    dark = Image.frombytes("1", (len(rows), len(rows)), b"".join(rows), "raw", "1;8")
    image = Image.new("1", (HEIGHT, HEIGHT), 255)
    image.paste(0, ((HEIGHT - side) // 2,) * 2, dark.resize((side, side)))
    return image


def draw_speller(sheet: Sheet, asking: Asking, panel: Spelling) -> None:
    """The name so far, over a row of keys that slides under the cursor."""
    name = sheet.words(panel.text) + "_"
    strip = line(name, LARGE if line(name, LARGE).width <= WIDTH else MEDIUM)
    if strip.width > WIDTH:
        strip = line(name, SMALL)
    sheet.image.paste(255, (min((WIDTH - strip.width) // 2, WIDTH - strip.width), 28 - strip.height // 2), strip)
    if asking.choice is None:
        return
    choices, top = asking.prompt.choices, FOOTER - 7
    label = sheet.words(asking.choice.label)
    key = line(label, next((face for face in (MEDIUM, BOLD) if line(label, face).width <= WIDTH - 8), SMALL))
    half = max(key.width // 2 + 4, 10)
    middle = WIDTH // 2
    ImageDraw.Draw(sheet.image).rounded_rectangle((middle - half, top, middle + half - 1, HEIGHT - 1), 3, 255)
    sheet.image.paste(0, (middle - key.width // 2, top + (21 - key.height) // 2), key)
    for direction in (-1, 1):
        reach = half + 5
        for distance in range(1, len(choices) // 2 + 1):
            strip = line(sheet.worded(choices[(asking.cursor + direction * distance) % len(choices)].label), SMALL)
            if reach + strip.width > middle:
                break
            sheet.image.paste(255, (middle + reach if direction > 0 else middle - reach - strip.width, top + 4), strip)
            reach += max(strip.width, 5) + 6
