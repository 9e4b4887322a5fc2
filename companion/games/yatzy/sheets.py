"""Everyone's sheets as one grid, in which the free boxes of the player who is choosing show what they would score."""

from companion.core.tableau import Cell, Grid, Row
from companion.core.text import msg
from companion.games.yatzy.boxes import BONUS, BONUS_FROM, LOWER, UPPER, Sheet, lacking, score, upper_sum
from companion.games.yatzy.rules import State
from companion.games.yatzy.words import NAMES, picture


def grid(view: State) -> Grid:
    best = max(view.points) if len(set(view.points)) > 1 else None
    totals = tuple(Cell(str(points), leads=points == best) for points in view.points)
    bonus = Row("bonus", msg("Bonus"), tuple(map(_bonus, view.sheets)), picture("sticker_gift"), is_sum=True)
    upper, lower = ([_row(view, box) for box in half] for half in (UPPER, LOWER))
    return Grid("sheets", (*upper, bonus, *lower, Row("total", msg("Total"), totals, "trophy", is_sum=True)))


def _row(view: State, box: str) -> Row:
    return Row(box, NAMES[box], tuple(_cell(view, seat, box) for seat in range(len(view.sheets))), picture(box))


def _cell(view: State, seat: int, box: str) -> Cell:
    if box in view.sheets[seat]:
        return Cell(str(view.sheets[seat][box]))
    if view.phase == "choose" and seat == view.turn:
        return Cell(str(score(box, view.dice)), pencilled=True, choice=f"score {box}")
    return Cell()


def _bonus(sheet: Sheet) -> Cell:
    return Cell(f"{upper_sum(sheet)}/{BONUS_FROM}" if lacking(sheet) else f"+{BONUS}")
