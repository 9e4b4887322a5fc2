"""Chance that waits for people: dice that they throw with ROLL, or real ones that they enter."""

from collections.abc import Sequence
from random import Random

from companion.core.match import Match
from companion.core.presenter import Throw
from companion.core.prompt import Choice, Prompt
from companion.core.rules import CHANCE
from companion.core.seats import Sitter
from companion.core.text import msg, plain

_FACES = range(1, 7)


class DiceEntry:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._faces: dict[int, int] = {}  # the real dice of a Throw, as far as they are entered

    def prompts(self, sitters: Sequence[Sitter], real_dice: bool) -> dict[int, Prompt]:
        """What each person who could throw now is asked. A computer player's dice are always the table's."""
        match = self._match
        if match.waiting != CHANCE:
            return {}
        if throw := self._throw():
            people = [seat for seat in throw.seats if not sitters[seat].bot]
            if real_dice:
                return {seat: _which_face(match.names[seat]) for seat in people if seat not in self._faces}
            roll = Choice("throw", msg("Throw the dice"), picture="dice", roll="throws")
            return dict.fromkeys(people, Prompt(throw.title, (roll,)))
        entry = match.game.presenter.chance_prompt(match.view(None), match.names) if real_dice else None
        return {entry[0]: entry[1]} if entry and not sitters[entry[0]].bot else {}

    def enter(self, seat: int, choice: Choice) -> None:
        self._faces[seat] = int(choice.key)

    def take_action(self, rng: Random) -> str:
        """The chance action that is due, with the faces that were entered. The table throws the other dice."""
        throw, faces, self._faces = self._throw(), self._faces, {}
        if throw and faces:
            return " ".join([throw.verb, *(str(faces.get(seat) or rng.choice(_FACES)) for seat in throw.seats)])
        return self._match.rules.chance(self._match.state, rng)

    def _throw(self) -> Throw | None:
        return self._match.game.presenter.throw(self._match.view(None), self._match.names)


def _which_face(name: str) -> Prompt:
    choices = (Choice(str(face), plain(face), picture="dice", staged=True) for face in _FACES)
    return Prompt(msg("{name}, what does your die show?", name=name), tuple(choices))
