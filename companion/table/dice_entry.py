"""Chance that waits for people: dice that they throw with ROLL, or real ones that they enter one by one."""

from collections.abc import Sequence
from random import Random

from companion.core.match import Match
from companion.core.presenter import Throw
from companion.core.prompt import Choice, Prompt
from companion.core.rules import CHANCE
from companion.core.seats import Sitter
from companion.core.text import Text, msg, plain

_FACES = range(1, 7)


class DiceEntry:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._faces: dict[int, list[int]] = {}  # by seat, as far as they are entered

    def prompts(self, sitters: Sequence[Sitter], real_dice: bool) -> dict[int, Prompt]:
        """What each person who could throw now is asked. A computer player's dice are always the table's."""
        throw = self._throw()
        people = [seat for seat in throw.seats if not sitters[seat].bot] if throw else []
        if throw and real_dice:
            due = (seat for seat in people if len(self._faces.get(seat, ())) < throw.seats.count(seat))
            return {seat: next_die(throw, seat, self._faces.get(seat, ()), self._match.names[seat]) for seat in due}
        roll = Choice("throw", msg("Throw the dice"), picture="dice", roll="throws")
        return dict.fromkeys(people, Prompt(throw.title, (roll,))) if throw and throw.title else {}

    def enter(self, seat: int, choice: Choice) -> None:
        self._faces[seat] = choice.preview["faces"]

    def clear(self) -> None:
        self._faces = {}

    def action(self, rng: Random) -> str:
        """The chance action that is due, with the faces that were entered. The table throws the other dice."""
        throw, entered = self._throw(), {seat: iter(faces) for seat, faces in self._faces.items()}
        if throw is None or not entered:
            return self._match.rules.chance(self._match.state, rng)
        faces = (next(entered.get(seat, iter(())), 0) or rng.choice(_FACES) for seat in throw.seats)
        return " ".join([throw.verb, *map(str, faces)])

    def _throw(self) -> Throw | None:
        match = self._match
        return match.game.presenter.throw(match.view(None), match.names) if match.waiting == CHANCE else None


def next_die(throw: Throw, seat: int, entered: Sequence[int], name: str) -> Prompt:
    """Each choice's preview has the seat's `faces` so far, and how many `dice` it has. The last die is confirmed."""
    count = throw.seats.count(seat)
    choices = []
    for face in _FACES:
        faces = [*entered, face]
        last = len(faces) == count
        action = " ".join([throw.verb, *map(str, faces)]) if len(faces) == len(throw.seats) else None
        label = plain(f"{faces[0]} + {face} = {sum(faces)}" if last and count == 2 else " ".join(map(str, faces)))
        question, preview = msg("Did you throw {dice}?", dice=label), {"faces": faces, "dice": count}
        choices.append(
            Choice(
                action or str(face),
                label,
                action,
                picture=f"die_{face}",
                preview=preview,
                staged=last,
                question=question,
            )
        )
    if entered:
        fewer = {"faces": list(entered[:-1]), "dice": count}
        choices.append(Choice("rub", msg("Rub out"), picture="rub_out", preview=fewer, group="rub"))
    return Prompt(_question(name, len(entered) + 1, count), tuple(choices))


def _question(name: str, number: int, count: int) -> Text:
    if count == 1:
        return msg("{name}, what does your die show?", name=name)
    return msg("{name}, what does die {number} of {count} show?", name=name, number=number, count=count)
