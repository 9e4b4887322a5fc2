"""Dice for a game in cardboard, which the dice tray and a score pad share: any few, some of them held."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from companion.core.prompt import Choice
from companion.core.tableau import NO_FACE, Piece, Zone
from companion.core.text import msg, plain, plural

COUNTS = range(1, 9)
SIDES = range(4, 21)
TUMBLE_SECONDS = 1.0


class Dice(Struct, frozen=True):
    faces: tuple[int, ...] = ()
    sides: int = 6
    held: tuple[int, ...] = ()  # places among the faces

    @property
    def loose(self) -> list[int]:
        return [place for place in range(len(self.faces)) if place not in self.held]

    @property
    def are_thrown(self) -> bool:
        return bool(self.faces) and NO_FACE not in self.faces

    @property
    def _are_several(self) -> bool:
        """Whether there is a sum to tell, and a die worth holding."""
        return self.are_thrown and len(self.faces) > 1

    def of_kind(self, count: int, sides: int) -> "Dice":
        """These dice if they are so many with so many sides, or else new ones."""
        return self if (len(self.faces), self.sides) == (count, sides) else Dice((NO_FACE,) * count, sides)

    def draw(self, rng: Random) -> list[int]:
        """A face for each loose die."""
        return [rng.randint(1, self.sides) for _ in self.loose]

    def landed(self, faces: Sequence[int]) -> "Dice":
        new = dict(zip(self.loose, faces, strict=True))
        return replace(self, faces=tuple(new.get(place, face) for place, face in enumerate(self.faces)))

    def picked_up(self) -> "Dice":
        return self.landed([NO_FACE] * len(self.loose))

    def toggled(self, place: int) -> "Dice":
        """With that die held, or let go."""
        return replace(self, held=tuple(sorted({*self.held} ^ {place})))

    def hold_action(self, place: int) -> str:
        return f"{'free' if place in self.held else 'hold'} {place + 1}"

    def zone(self) -> Zone:
        keys = [self.hold_action(place) if self._are_several else "" for place in range(len(self.faces))]
        pieces = tuple(
            Piece(f"die {place}", die=face, sides=self.sides, held=place in self.held, choice=keys[place])
            for place, face in enumerate(self.faces)
        )
        return Zone("dice", plain(sum(self.faces)) if self._are_several else None, pieces)

    def choices(self) -> list[Choice]:
        """The throw, and then each die that can be held or let go."""
        label = msg("Throw the rest") if self.held else plural("Throw the die", "Throw the dice", len(self.faces))
        reason = None if self.loose else msg("All dice are held.")
        action = f"roll {len(self.faces)}d{self.sides}"
        choices = [Choice(action, label, action, group="throw", picture="dice", reason=reason, roll="throws")]
        for place, face in enumerate(self.faces if self._are_several else ()):
            label = msg("Let the {face} go", face=face) if place in self.held else msg("Hold the {face}", face=face)
            choices.append(Choice(self.hold_action(place), label, self.hold_action(place), group="dice"))
        return choices
