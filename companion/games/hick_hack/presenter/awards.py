"""What is said of each player after a game, and the feats that earn a sticker."""

from collections.abc import Iterator

from companion.core.game import Feat
from companion.core.presenter import Award
from companion.core.text import msg, plural
from companion.games.hick_hack.presenter.words import picture
from companion.games.hick_hack.rules.pieces import ROUNDS
from companion.games.hick_hack.shared.farm import is_fox, visits_to
from companion.games.hick_hack.shared.history import History, rounds_of, visits_of

FEAST = 5  # tokens

FEATS = (
    Feat("feast", msg("Feast"), msg("Eat five tokens at once."), picture("sticker_feast")),
    Feat("full_plate", msg("Never hungry"), msg("Eat in all six rounds."), picture("sticker_spoon")),
    Feat(
        "scatter", msg("Feathers everywhere"), msg("Chase off two chickens with one fox."), picture("sticker_feather")
    ),
    Feat("third", msg("The laughing third"), msg("Eat while two foxes brawl."), picture("sticker_egg")),
)


def brawls(history: History, seat: int) -> Iterator[Award]:
    if count := sum(visit.fate == "beaten" for visit in visits_of(history, seat)):
        text = plural("Rough and tumble: in {n} brawl", "Rough and tumble: in {n} brawls", count)
        yield Award(seat, "brawl", text, picture("brawl"), min(0.8, 0.3 * count))


def feats(history: History, seat: int) -> Iterator[str]:
    own = visits_of(history, seat)
    if any(len(visit.food) >= FEAST for visit in own):
        yield "feast"
    if sum(visit.fate == "fed" for visit in own) == ROUNDS:
        yield "full_plate"
    meetings = [
        (view.visits[seat], [other.fate for other in visits_to(view.visits, view.visits[seat].place)])
        for view in rounds_of(history)
    ]
    if any(is_fox(visit.card) and fates.count("chased") >= 2 for visit, fates in meetings):
        yield "scatter"
    if any(visit.fate == "fed" and "beaten" in fates for visit, fates in meetings):
        yield "third"
