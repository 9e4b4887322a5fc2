"""What a device may do on the pad: its own seat's part or, where the score is kept, everyone's."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from companion.core.presenter import Names
from companion.core.prompt import Choice, Prompt
from companion.core.sums import signed
from companion.core.text import Text, msg, plain
from companion.games.score_pad.rules import table_actions
from companion.games.score_pad.state import State

_TABLE_CHOICES = {
    "next": Choice("next", msg("Next player"), "next", picture="next"),
    "pick": Choice("pick", msg("Who starts?"), "pick", picture="turn", detail=msg("The table picks someone")),
    "close": Choice("close", msg("Next round"), "close", picture="tick", detail=msg("Missing scores count as 0")),
    "finish": Choice("finish", msg("Finish"), "finish", picture="flag", staged=True, question=msg("Finish the game?")),
}


def headline(view: State, names: Names) -> Text:
    round, rounds, name = view.rounds_done + 1, view.settings.rounds, names[view.turn]
    if view.is_at_end:
        return msg("That was the last round. Is every score right?")
    if round <= rounds:
        return msg("Round {round} of {rounds}: {name} to play", round=round, rounds=rounds, name=name)
    if target := view.settings.target:
        return msg("Round {round}, up to {target}: {name} to play", round=round, target=target, name=name)
    return msg("Round {round}: {name} to play", round=round, name=name)


def prompt(view: State, own: int | None, seats: Sequence[int], runs_table: bool, names: Names) -> Prompt:
    """`seats` are those whose scores it may write."""
    table = _table_choices(view)
    ending = [table.pop("finish")] if view.is_at_end else []
    plays = (runs_table or own == view.turn) and not ending
    dice = view.dice_on_show.choices() if plays and view.has_dice else []
    choices = [*ending, *dice, *_write(view, own, seats, names)]
    if view.is_blank and not view.dice.are_thrown and runs_table and "pick" in table:
        choices.append(table.pop("pick"))
    if plays and "next" in table:
        choices.append(table.pop("next"))
    choices.append(_sheet(view, seats, names))
    if runs_table and table:
        more = Prompt(msg("More"), tuple(table.values()))
        choices.append(Choice("more", more.title, opens=more, picture="more"))
    return Prompt(headline(view, names), tuple(choices), roll=dice[0].key if dice else "")


def _table_choices(view: State) -> dict[str, Choice]:
    choices = {action: _TABLE_CHOICES[action] for action in table_actions(view)}
    if "close" in choices:
        choices["finish"] = replace(choices["finish"], detail=choices["close"].detail)
    return choices


def _write(view: State, own: int | None, seats: Sequence[int], names: Names) -> Iterator[Choice]:
    """The one score that is most likely to come next from this device."""
    missing = [seat for seat in (own, view.turn, *view.missing) if seat is not None and seat in view.missing]
    for seat in [seat for seat in missing if seat in seats][:1]:
        label = msg("My score") if seat == own else msg("Score: {name}", name=names[seat])
        cell = _cell(view, seat, view.rounds_done + 1, names)
        # The sheet has this cell too, unless it would begin one more round.
        key, label = (cell.key, msg("One more round")) if view.is_at_end else (f"write {cell.key}", label)
        yield replace(cell, key=key, label=label, picture="pencil", group="", height=None, detail=None)


def _sheet(view: State, seats: Sequence[int], names: Names) -> Choice:
    """Every cell, with the cursor on the latest score. Knob 2 goes up and down a column."""
    rounds = view.open_rounds[: view.rounds_done] if view.is_at_end else view.open_rounds
    cells = [(seat, round) for round in rounds for seat in seats]
    latest = max((index for index, cell in enumerate(cells) if view.written(*cell) is not None), default=0)
    choices = tuple(_cell(view, seat, round, names) for seat, round in cells)
    sheet = Prompt(msg("Which score?"), choices, latest, knob2=msg("Round"))
    return Choice("sheet", msg("Change a score"), opens=sheet, picture="rub_out")


def _cell(view: State, seat: int, round: int, names: Names) -> Choice:
    action, points = view.score_action(seat, round), view.written(seat, round)
    label = msg("{name}, round {round}", name=names[seat], round=round)
    detail = None if points is None else plain(signed(points))
    return Choice(action, label, action, group=str(round), detail=detail, question=label, height=seat, asks_number=True)
