"""Tableaus with every kind of part, and Screens that show them."""

from companion.core.panels import Player
from companion.core.preferences import Preferences
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.screen import Asking, Beat, Play, Screen
from companion.core.tableau import NO_FACE, Cell, Grid, Piece, Row, SandTimer, Tally, Track, Zone
from companion.core.tableau_parts import choice_keys
from companion.core.text import plain
from companion.storage.people import ANIMALS, COLOURS

NAMES = "Ann", "Grandma Rose", "Cy", "Di", "Ed", "Flo"


def dice(*faces, **fields):
    return Zone("dice", None, tuple(Piece(f"die {at}", die=face, **fields) for at, face in enumerate(faces)))


def rounds(count, seats):
    rows = (
        Row(str(at), plain(at), tuple(Cell(str(at * seat), choice=f"cell {at} {seat}") for seat in range(seats)))
        for at in range(1, count + 1)
    )
    total = tuple(Cell(str(-1000 * seat), leads=not seat) for seat in range(seats))
    return Grid("rounds", (*rows, Row("total", plain("Total"), total, is_sum=True)))


def samples(seats):
    any_dice = tuple(
        Piece(f"die {sides}", die=sides, sides=sides, held=sides == 8, choice=f"hold {sides}")
        for sides in (4, 6, 7, 8, 10, 12, 20)
    )
    card = Piece("card", "star", label=plain("Star"), choice="play")
    hands = [
        Zone(f"hand {seat}", None, (Piece(f"back {seat}", face_down=True), Piece(f"{seat}", "coin", count=3)), seat)
        for seat in range(seats)
    ]
    tiles = [
        Zone(f"box {seat}", None, tuple(Piece(f"{seat} {pips}", pips=pips) for pips in range(4, 13)), seat, 9, "lock")
        for seat in range(seats)
    ]
    race = Track("race", 50, tuple(range(0, 12 * seats, 12)), (5,) * seats)
    return {
        "pad": (Zone("dice", plain(67), any_dice), rounds(99, seats), SandTimer("timer", 600, 42, "timer")),
        "sheet": (rounds(2, seats),),
        "tray": (dice(NO_FACE, 3), Tally("tally", tuple((total, total % 4) for total in range(2, 13)))),
        "cards": (Zone("pile", plain("The pile"), (card,)), *hands),
        "tiles": (dice(2), *tiles),
        "race": (Zone("pot", plain(99), (Piece("pot", "coin", count=99),), picture="piggy_bank"), race),
        "race with hands": (race, *hands),
        "everything": (dice(1, 2), race, rounds(3, seats)),
    }


def showing(tableau, seats=2, choices=None, before=None, **asked):
    """With no `choices`, one for each that the tableau names. With `before`, in a beat."""
    looks = zip(NAMES[:seats], ANIMALS, COLOURS, strict=False)
    players = tuple(Player(name, animal, colour, note=plain("12 points")) for name, animal, colour in looks)
    beat = Beat(1, Event("move", {"seat": 0}), 1.0, None) if before else None
    waiting = (0,) if seats else ()
    play = Play(1, "", plain("Game"), None, players, waiting, beat=beat, tableau=tableau, tableau_before=before or ())
    choices = choices or [Choice(key, plain(key), key) for key in sorted(choice_keys(tableau)) or ["pass"]]
    asked = {"cursor": 0, "purpose": "turn", "seat": 0 if seats else None} | asked
    asking = None if before else Asking("ticket", Prompt(plain("Choose"), tuple(choices)), layout="board", **asked)
    return Screen(Preferences(), plain("Choose"), play, asking)
