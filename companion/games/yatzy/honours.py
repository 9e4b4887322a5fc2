"""What can be said for each player after a game, and the feats that earn a sticker."""

from companion.core.dice_presenter import History, deeds, points, records
from companion.core.game import Feat
from companion.core.presenter import Award
from companion.core.text import Text, msg, plural
from companion.games.yatzy.boxes import BONUS_FROM, BOXES, total, upper_sum
from companion.games.yatzy.rules import State
from companion.games.yatzy.words import picture

_HIGH_SCORE = 300

FEATS = (
    Feat("yatzy", msg("Yatzy"), msg("Score five dice of one number."), picture("sticker_five")),
    Feat("bonus", msg("Bonus"), msg("Get 63 points in the top six boxes."), picture("sticker_gift")),
    Feat("full_sheet", msg("Full sheet"), msg("Score in all 15 boxes."), picture("sticker_pencil")),
    Feat("high_score", msg("High flyer"), msg("Score 300 points in one game."), picture("sticker_rocket")),
)


def find_awards(history: History[State]) -> tuple[Award, ...]:
    if not history:
        return ()
    sheets = history[-1][1].sheets
    at_once = deeds(history, "score", lambda event, view: view.throws == 1 and view.sheet[event.data["box"]] > 0)
    five_alike = msg("Yatzy: five dice alike!")
    return (
        *(Award(seat, "yatzy", five_alike, picture("yatzy"), 1) for seat, own in enumerate(sheets) if own.get("yatzy")),
        *records("top", picture("sixes"), list(map(upper_sum, sheets)), BONUS_FROM + 15, _top),
        *records("box", "star", [max(sheet.values(), default=0) for sheet in sheets], 50, _box),
        *records("filled", "pencil", [sum(map(bool, sheet.values())) for sheet in sheets], len(BOXES), _filled),
        *records("at once", "dice", list(map(sum, at_once)), 4, _at_once),
    )


def find_feats(history: History[State]) -> tuple[tuple[int, str], ...]:
    earned = []
    for seat, sheet in enumerate(history[-1][1].sheets if history else ()):
        done = {
            "yatzy": bool(sheet.get("yatzy")),
            "bonus": upper_sum(sheet) >= BONUS_FROM,
            "full_sheet": all(map(sheet.get, BOXES)),
            "high_score": total(sheet) >= _HIGH_SCORE,
        }
        earned += [(seat, feat) for feat, is_done in done.items() if is_done]
    return tuple(earned)


def _top(scored: int, best: bool) -> Text:
    top = points(scored)
    return msg("Best top half: {points}", points=top) if best else msg("In the top half: {points}", points=top)


def _box(scored: int, best: bool) -> Text:
    box = points(scored)
    return msg("Richest box: {points}", points=box) if best else msg("A fine box: {points}", points=box)


def _filled(count: int, best: bool) -> Text:
    fact = plural("Scored in {n} box", "Scored in {n} boxes", count)
    return msg("Most boxes with points: {count}", count=count) if best else fact


def _at_once(count: int, best: bool) -> Text:
    fact = plural("{n} box in one throw", "{n} boxes in one throw each", count)
    return msg("Most boxes in one throw: {count}", count=count) if best else fact
