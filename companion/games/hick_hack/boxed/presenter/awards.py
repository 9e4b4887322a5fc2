"""What is said of each player after a game, and the feats that earn a sticker."""

from collections.abc import Iterator

from companion.core.game import Feat
from companion.core.presenter import Award
from companion.core.text import msg, plural
from companion.games.hick_hack.boxed.presenter.words import picture
from companion.games.hick_hack.boxed.rules.pieces import is_fleet
from companion.games.hick_hack.shared.history import History, visits_of

FEAST = 14  # points

FEATS = (
    Feat("duellist", msg("Duellist"), msg("Win three duels in one game."), picture("sticker_die")),
    Feat(
        "peacemaker",
        msg("Peacemaker"),
        msg("Agree to share three times, and never ask for a duel."),
        picture("sticker_dove"),
    ),
    Feat("full_belly", msg("Full belly"), msg("Catch three birds with one fox."), picture("sticker_fox")),
    Feat("sprinter", msg("Quick beak"), msg("Eat six points or more with a fleet bird."), picture("sticker_bolt")),
)


def quarrels(history: History, seat: int) -> Iterator[Award]:
    if won := _duels_won(history, seat):
        text = plural("Champion: won a duel", "Champion: won {n} duels", won)
        yield Award(seat, "duels", text, "dice", min(0.9, 0.25 * won))
    if shared := _answers(history, seat, "share"):
        text = plural("Kind heart: offered to share", "Kind heart: offered to share {n} times", shared)
        yield Award(seat, "sharing", text, picture("share"), min(0.8, 0.18 * shared))


def feats(history: History, seat: int) -> Iterator[str]:
    own = visits_of(history, seat)
    if _duels_won(history, seat) >= 3:
        yield "duellist"
    if _answers(history, seat, "share") >= 3 and not _answers(history, seat, "fight"):
        yield "peacemaker"
    if any(len(visit.prey) >= 3 for visit in own):
        yield "full_belly"
    if any(is_fleet(visit.card) and sum(visit.food) >= 6 for visit in own):
        yield "sprinter"


def _duels_won(history: History, seat: int) -> int:
    return sum(event.kind == "duel" and event.data["best"] == [seat] for event, _ in history)


def _answers(history: History, seat: int, answer: str) -> int:
    return sum(event.kind == answer and event.data["seat"] == seat for event, _ in history)
