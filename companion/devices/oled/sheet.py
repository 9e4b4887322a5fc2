"""The parts that OLED screens are made of: a header, a body, a footer, and a rule that shows the place in a list."""

import re
from collections.abc import Iterable

from PIL import Image, ImageDraw

from companion.core.game import Games
from companion.core.panels import Player
from companion.core.screen import Screen
from companion.core.sketch import BAND_HEIGHT, Sketch
from companion.core.text import Text
from companion.devices.oled import HEIGHT, WIDTH
from companion.devices.oled.drawings import HEAD_SIZE, drawing, head
from companion.devices.oled.lettering import BOLD, HUGE, LARGE, MEDIUM, SMALL, Align, Face, line, paragraph, width_of
from companion.devices.oled.sketches import TICKED, UNTICKED, picture
from companion.devices.oled.view import Area, Scroller, View
from companion.fonts.names import shorten, stand_ins, with_stand_ins
from companion.language import word
from companion.paths import picture_file

LINE = SMALL.height
FOOTER = HEIGHT - LINE
# The chip is written in bands of 8 rows. A choice and its detail each stand on the edge of one, so that a step of the
# cursor touches few bands.
_LABEL_BASELINE = 32
DETAIL = 56 - SMALL.ascent
_RULE = HEIGHT - 2
HEADLINE_FACES = (HUGE, LARGE, MEDIUM, BOLD, SMALL)
_WIDEST_SKETCH = 80
_LEAST_NAME = 34  # pixels that a long name keeps beside its standing
_CLAUSE_END = re.compile(", | · | \\(")
_LONGEST_TEXT = 1000  # characters; the rest would never be read


class Sheet:
    """Fills a View. Whatever is placed first scrolls first."""

    def __init__(self, screen: Screen, games: Games) -> None:
        self.view = View()
        self.image = self.view.still
        self.left = 0  # of the words
        self._header_end = WIDTH
        self._games = games
        self._language = language = screen.preferences.language
        self._stand_ins = stand_ins({name: word(animal, language) for name, animal in screen.stand_ins.items()})

    @property
    def width(self) -> int:
        return WIDTH - self.left

    def worded(self, text: Text | str | None) -> str:
        worded = word(text, self._language) if isinstance(text, Text) else text or ""
        return with_stand_ins(worded[:_LONGEST_TEXT], self._stand_ins)

    def words(self, *texts: Text | str | None, between: str = " · ") -> str:
        """What the screen says: the texts in its language, each once."""
        kept = list(dict.fromkeys(filter(None, map(self.worded, texts))))
        self.view.texts += kept
        return between.join(kept)

    def sketch(self, sketch: Sketch | None) -> None:
        if sketch and sketch.width > 0:
            self.beside(picture(sketch, self._games))

    def band(self, sketch: Sketch, top: int) -> None:
        """A sketch of the full width."""
        self.image.paste(picture(sketch, self._games).crop((0, 0, WIDTH, BAND_HEIGHT)), (0, top))

    def drawing(self, name: str, size: int) -> Image.Image:
        return drawing(picture_file(name, self._games), size)

    def face(self, player: Player, size: int) -> Image.Image:
        """Their animal, in its present mood."""
        return self.drawing(f"{player.picture}_{player.mood}" if player.mood else player.picture, size)

    def tick(self, ticked: bool) -> None:
        """A box with or without a tick: on the corner of the picture, or else before the words."""
        box = picture(TICKED if ticked else UNTICKED).crop((0, 0, TICKED.width, TICKED.width))
        left, top = (self.left - box.width - 2, HEIGHT - box.height - 8) if self.left else (0, 18)
        self.image.paste(0, (left - 1, top - 1, left + box.width + 1, top + box.height + 1))
        self.image.paste(box, (left, top))
        self.left = self.left or box.width + 3

    def beside(self, image: Image.Image) -> None:
        """Stands a picture at the left, and leaves the rest for words."""
        if image.width > _WIDEST_SKETCH:
            image = image.resize((_WIDEST_SKETCH, image.height * _WIDEST_SKETCH // image.width))
        self.image.paste(image, (0, (HEIGHT - image.height) // 2))
        self.left = image.width + 3

    def badge(self, sketch: Sketch) -> None:
        """A small sign at the right of the header."""
        self._header_end -= sketch.width + 2
        self.image.paste(255, (self._header_end + 2, 0), picture(sketch))

    def strip(self, strip: Image.Image, area: Area, align: Align = "left", ellipsis: bool = True) -> None:
        if strip.width > area.width:
            self.view.scrollers.append(Scroller(strip, area, ellipsis))
        else:
            indent = (area.width - strip.width) // 2 if align == "centre" else 0
            self.image.paste(strip, (area.left + indent, area.top))

    def header(self, text: str, face: Face = BOLD) -> None:
        area = Area(self.left, 0, self._header_end - self.left, LINE)
        self.strip(line(text, face if width_of(text, face) <= area.width else SMALL), area)

    def player_header(self, player: Player, others: Iterable[Player]) -> str:
        """Their animal, name and the start of their standing, all standing still. Returns it whole if it was cut."""
        left, right = self.left, self._header_end
        if animal := head(player.picture):
            self.image.paste(animal, (left, 0))
            left += HEAD_SIZE + 2
        name, standing = self.words(player.name), self.words(player.note)
        clause = _CLAUSE_END.split(standing)[0]
        room = right - left - min(width_of(name, BOLD), _LEAST_NAME) - 4
        forms = [clause, *re.findall(r"^\d+(?= )", clause)]
        if shown := next((form for form in forms if width_of(form, SMALL) <= room), ""):
            self.image.paste(line(shown, SMALL), (right - width_of(shown, SMALL), 0))
            right -= width_of(shown, SMALL) + 4
        face = BOLD if width_of(name, BOLD) <= right - left else SMALL
        names = [self.worded(other.name) for other in others]
        self.image.paste(line(shorten(name, names, lambda cut: width_of(cut, face) <= right - left), face), (left, 0))
        return "" if shown == standing else standing

    def heads(self, pictures: Iterable[str]) -> None:
        """A header of animals. With more than fit, the last place counts the rest."""
        animals = [animal for name in pictures if (animal := head(name))]
        places = (self._header_end - self.left + 2) // (HEAD_SIZE + 2)
        if len(animals) > places:
            animals[places - 1 :] = [line(f"+{len(animals) - places + 1}", SMALL)]
        for index, animal in enumerate(animals):
            self.image.paste(animal, (self.left + index * (HEAD_SIZE + 2), 0))

    def rule(self, cursor: int, count: int) -> None:
        """A thin line, in one piece for each choice if there is room, and thick at the cursor."""
        if count < 2:
            return
        self.image.paste(255, (self.left, _RULE, WIDTH, _RULE + 1))
        if self.width // count >= 5:
            edges = [self.left + (self.width + 2) * index // count for index in range(count + 1)]
            start, end = edges[cursor], edges[cursor + 1] - 2
            for edge in edges[1:]:
                self.image.paste(0, (edge - 2, _RULE, edge, _RULE + 1))
        else:
            start = self.left + (self.width - 5) * cursor // (count - 1)
            end = start + 5
        self.image.paste(255, (start, _RULE - 1, end, _RULE + 2))

    def label(self, text: str, faces: tuple[Face, ...]) -> None:
        """The body between the header and the detail."""
        block = paragraph(text, faces, self.width, DETAIL - LINE, "centre")
        if one_line := next((face for face in faces if face.height == block.height), None):
            self.image.paste(255, (self.left, _LABEL_BASELINE - one_line.ascent), block)
        else:
            self.body(text, faces, bottom=DETAIL)

    def body(
        self,
        text: str,
        faces: tuple[Face, ...] = HEADLINE_FACES,
        top: int = LINE,
        bottom: int = FOOTER,
        align: Align = "centre",
    ) -> None:
        """As large as fits. What does not fit in small type moves up line by line, beside a scroll bar."""
        height = bottom - top
        block = paragraph(text, faces, self.width, height, align)
        if block.height <= height:
            self.image.paste(255, (self.left, top + (height - block.height) // 2), block)
        else:
            block = paragraph(text, (SMALL,), self.width - 3, height, "left")
            whole_lines = height - (height - LINE) % SMALL.pitch
            area = Area(self.left, top + (height - whole_lines) // 2, self.width, whole_lines)
            self.view.scrollers.append(Scroller(block, area))

    def setting(self, name: str, value: str) -> None:
        """In the place of a label: what it is called, over what it is set to."""
        for text, faces, top in ((name, (BOLD, SMALL), LINE + 1), (value, (MEDIUM, BOLD, SMALL), 28)):
            face = next((face for face in faces if width_of(text, face) <= self.width), SMALL)
            self.strip(line(text, face), Area(self.left, top, self.width, face.height), "centre")

    def footer(self, text: str, top: int = FOOTER, then: str = "") -> None:
        """What comes `then` is out of sight until the line scrolls."""
        area = Area(self.left, top, self.width, LINE)
        if not (text and then) or width_of(text, SMALL) > self.width:
            self.strip(line(" · ".join(filter(None, (text, then))), SMALL), area, "centre")
            return
        first, second = line(text, SMALL), line(then, SMALL)
        strip = Image.new("1", (self.width + 8 + max(second.width, self.width), LINE))
        strip.paste(first, ((self.width - first.width) // 2, 0))
        strip.paste(second, (self.width + 8 + max(0, self.width - second.width) // 2, 0))
        self.strip(strip, area, ellipsis=False)

    def button(self, text: str, top: int = FOOTER, arrows: bool = False) -> None:
        """The footer as dark words on a light ground. Arrows say that the knob has more."""
        margin = 7 if arrows else 0
        room = self.width - 2 * margin - 6
        strip = line(text, BOLD if line(text, BOLD).width <= room else SMALL)
        inner = min(strip.width, room)
        left = self.left + (self.width - inner) // 2
        pen = ImageDraw.Draw(self.image)
        pen.rounded_rectangle((left - 3, top + 1, left + inner + 2, top + LINE - 1), 2, 255)
        if arrows:
            middle = top + 6
            for base, tip in ((left - 7, left - 10), (left + inner + 6, left + inner + 9)):
                pen.polygon(((base, middle - 3), (base, middle + 3), (tip, middle)), 255)
        negative = Image.new("1", (strip.width, LINE - 1), 255)
        negative.paste(0, (0, -1), strip)
        self.strip(negative, Area(left, top + 1, inner, LINE - 1), ellipsis=False)
