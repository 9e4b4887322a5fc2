"""How Pig speaks to people."""

from msgspec.structs import replace

from companion.core.dice_presenter import DicePresenter, History, addition, dice_pieces, game_charts, points
from companion.core.panels import Chart
from companion.core.presenter import Award, Names, Telling
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.tableau import Piece, Tableau, ToMove, Track, Zone
from companion.core.text import Text, msg, plain, plural
from companion.games.pig.honours import find_awards, find_feats
from companion.games.pig.rules import State

_BIG_POT = 20  # from here on, a throw loses more on average than it brings
_NEAR = 15  # against a rival who needs no more than this, holding is always wrong
_HUGE_POT, _FAR = 35, 50  # and against a lone rival who needs this much, so is throwing on with such a pot


class PigPresenter(DicePresenter[State]):
    def question(self, view: State, name: str) -> Prompt:
        pot = points(view.pot)
        roll = Choice(
            "roll",
            msg("Roll on"),
            "roll",
            detail=msg("Pot: {pot}. A 1 loses it.", pot=view.pot),
            picture="dice",
            preview={"dice": 1},
            roll="throws",
            spoken=msg("Roll on, for more points. But a 1 loses the pot."),
        )
        hold = Choice(
            "hold",
            msg("Save {pot}", pot=view.pot),
            "hold",
            detail=msg("Safe: {sum}", sum=addition([view.scores[view.turn], view.pot])),
            picture="piggy_bank",
            preview={"pot": view.pot},
            spoken=msg("Stop, and put {points} in your piggy bank.", points=pot),
        )
        return Prompt(msg("{name}, roll on or save {pot}?", name=name, pot=view.pot), (roll, hold))

    def offers(self, view: State) -> list[str]:
        return [action for action in ("roll", "hold") if action != _plainly_wrong(view)]

    def tell_move(self, event: Event, view: State, name: str) -> Telling:
        seat, pot = event.data["seat"], event.data.get("pot", view.pot)
        if event.kind == "dice":
            face = view.dice[0]
            added = addition([pot - face, face] if pot > face else [face])
            return Telling(msg("{name} rolls a {face}. Pot: {sum}", name=name, face=face, sum=added), 0.7)
        if event.kind == "bank":
            added = addition([view.scores[seat] - pot, pot])
            text, big = msg("{name} saves {points}: {sum}", name=name, points=points(pot), sum=added), pot >= _BIG_POT
            return Telling(text, 1.6 if big else 1.0, "jackpot" if big else "coins", moods={seat: "cheer"})
        if pot:
            text = msg("Oh no, a 1! {name} loses the pot of {points}.", name=name, points=points(pot))
            return Telling(text, 1.8 if pot >= _BIG_POT else 1.3, "oops", moods={seat: "wince"})
        return Telling(msg("{name} rolls a 1, and gets nothing.", name=name), 1.0, "oops", moods={seat: "wince"})

    def situation(self, view: State, seat: int) -> Text:
        return msg("Still needed: {points}", points=points(max(0, view.goal - view.scores[seat])))

    def tableau(self, view: State, names: Names) -> Tableau:
        gains = tuple(view.pot * (seat == view.turn) for seat in range(len(view.scores)))
        return (
            Zone("die", None, tuple(replace(die, choice="roll") for die in dice_pieces(view))),
            Zone("pot", plain(view.pot), (Piece("pot", "coin", count=view.pot),), picture="pig/empty_pot"),
            Track("race", view.goal, view.scores, gains),
            ToMove(view.turn),
        )

    def progress(self, view: State) -> Text:
        return msg("{best} of {goal} points", best=max(view.scores), goal=view.goal)

    def blunder(self, view: State, seat: int, action: str, names: Names) -> Text | None:
        if action != _plainly_wrong(view):
            return None
        if action == "hold":
            return msg("{name} has nearly won. Stop anyway?", name=names[view.rival])
        return plural("A 1 would lose {n} point. Roll anyway?", "A 1 would lose all {n} points. Roll anyway?", view.pot)

    def reason(self, view: State, seat: int, action: str, names: Names) -> Text:
        if action == "hold":
            return msg("Save the pot: a 1 would lose {points}.", points=points(view.pot))
        if not view.pot:
            return msg("Roll! You have nothing to lose yet.")
        if view.to_go <= _NEAR:
            return plural("Roll on: {n} more point wins.", "Roll on: {n} more points win.", view.to_go)
        if view.scores[view.rival] > view.scores[seat] + view.pot:
            return msg("Roll on: {name} is ahead, so be brave.", name=names[view.rival])
        return msg("Roll on: five throws in six make the pot grow.")

    def charts(self, history: History[State], names: Names) -> tuple[Chart, ...]:
        return game_charts(history, names, lambda view: view.scores, msg("Points saved, turn by turn."))

    def awards(self, history: History[State], names: Names) -> tuple[Award, ...]:
        return find_awards(history)

    def feats(self, history: History[State], winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        return find_feats(history, winners)


def _plainly_wrong(view: State) -> str | None:
    rival_needs = view.goal - view.scores[view.rival]
    if rival_needs <= _NEAR:
        return "hold"
    greedy = len(view.scores) == 2 and view.pot >= _HUGE_POT and rival_needs >= _FAR and view.to_go > 6
    return "roll" if greedy else None
