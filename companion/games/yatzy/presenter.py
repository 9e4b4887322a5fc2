"""How Yatzy speaks to people."""

from msgspec.structs import replace

from companion.core.dice import read
from companion.core.dice_presenter import DicePresenter, History, addition, dice_pieces, game_charts, points
from companion.core.panels import Chart
from companion.core.presenter import Award, Names, Telling
from companion.core.prompt import Prompt
from companion.core.rules import Event
from companion.core.tableau import Tableau, ToMove, Zone
from companion.core.text import Text, msg
from companion.games.yatzy import prompts
from companion.games.yatzy.boxes import BONUS, BONUS_FROM, BOXES, STRAIGHTS, UPPER, lacking, score, upper_sum
from companion.games.yatzy.honours import find_awards, find_feats
from companion.games.yatzy.outlook import rule_of_thumb, worths
from companion.games.yatzy.rules import THROWS, State
from companion.games.yatzy.sheets import grid
from companion.games.yatzy.words import NAMES, faces, reckoning

_RARE = (*STRAIGHTS, "full_house", "four_alike")
_BLUNDER = 15  # points behind the best move, by the rule of thumb
_ENDGAME = 2  # with so few boxes left, a gamble may be the only way to win


class YatzyPresenter(DicePresenter[State]):
    def question(self, view: State, name: str) -> Prompt:
        return prompts.question(view, name)

    def offers(self, view: State) -> list[str]:
        return prompts.offers(view)

    def forced(self, view: State, seat: int) -> str | None:
        last = view.phase == "choose" and seat == view.turn and view.throws == THROWS and len(view.free) == 1
        return f"score {view.free[0]}" if last else None

    def tell_move(self, event: Event, view: State, name: str) -> Telling:
        match event.kind:
            case "dice":
                return Telling(msg("{name} has {dice}.", name=name, dice=faces(view.dice)), 0.6)
            case "keep" if view.held:
                return Telling(msg("{name} keeps {dice}.", name=name, dice=faces(view.kept)), 0.5)
            case "keep":
                return Telling(msg("{name} throws all five again.", name=name), 0.5)
            case "score":
                return _tell_score(view, event.data["box"], event.data["before"], name)
        total = addition([view.points[view.turn] - BONUS, BONUS])
        text = msg(
            "Bonus! {name} has {top} at the top. In all: {total}", name=name, top=upper_sum(view.sheet), total=total
        )
        return Telling(text, 2.4, "landmark", moods={view.turn: "cheer"})

    def situation(self, view: State, seat: int) -> Text:
        top = upper_sum(view.sheets[seat])
        return msg("Bonus: {top} of {needed}", top=top, needed=BONUS_FROM) if top < BONUS_FROM else msg("Has the bonus")

    def browse(self, view: State, seat: int | None, names: Names) -> Prompt:
        scores = super().browse(view, seat, names)
        return replace(scores, choices=(*scores.choices, *prompts.sheet(view, view.turn if seat is None else seat)))

    def tableau(self, view: State, names: Names) -> Tableau:
        throw = view.throws + (view.phase in ("dice", "fallen"))
        title = msg("Throw {throw} of {throws}", throw=throw, throws=THROWS) if throw else self.progress(view)
        return Zone("dice", title, dice_pieces(view, view.held if view.keeps else ())), grid(view), ToMove(view.turn)

    def progress(self, view: State) -> Text:
        filled = min(map(len, view.sheets))
        return msg("Round {round} of {rounds}", round=min(filled + 1, len(BOXES)), rounds=len(BOXES))

    def blunder(self, view: State, seat: int, action: str, names: Names) -> Text | None:
        if view.phase != "choose":
            return None
        if box := _gift_passed_over(view, action):
            return msg("“{box}” would give {points}. Leave it?", box=NAMES[box], points=points(score(box, view.dice)))
        if view.keeps and _points_of(view, action) == 0:
            return msg("You may still throw. Take 0 points anyway?")
        return None

    def reason(self, view: State, seat: int, action: str, names: Names) -> Text:
        if action == "roll":
            return msg("Roll all five dice.")
        if (keep := read("keep", action)) is not None:
            hope = prompts.hope(view, keep)
            return msg("Keep {dice}. {hope}", dice=faces(keep), hope=hope) if keep else msg("Throw all five again.")
        return _why_this_box(view, action.removeprefix("score "))

    def charts(self, history: History[State], names: Names) -> tuple[Chart, ...]:
        return game_charts(history, names, lambda view: view.points, msg("Points on the sheets, turn by turn."))

    def awards(self, history: History[State], names: Names) -> tuple[Award, ...]:
        return find_awards(history)

    def feats(self, history: History[State], winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        return find_feats(history)


def _tell_score(view: State, box: str, before: int, name: str) -> Telling:
    seat, scored = view.turn, view.sheet[box]
    if not scored:
        return Telling(
            msg("{name} crosses out “{box}”.", name=name, box=NAMES[box]), 1.3, "oops", moods={seat: "wince"}
        )
    total = addition([before, scored] if before else [scored])
    if box == "yatzy":
        text = msg("Yatzy! {name} scores {points}. In all: {total}", name=name, points=scored, total=total)
        return Telling(text, 3.0, "jackpot", moods={seat: "cheer"})
    how = reckoning(box, view.dice)
    text = msg("{name} scores “{box}”: {sum}. In all: {total}", name=name, box=NAMES[box], sum=how, total=total)
    return Telling(text, 1.8, "coins", moods={seat: "cheer"} if box in _RARE else {})


def _points_of(view: State, action: str) -> int | None:
    """None for a keep."""
    return score(action.removeprefix("score "), view.dice) if action.startswith("score ") else None


def _gift_passed_over(view: State, action: str) -> str | None:
    """The box that the dice fill now, if that is by far the best move and this one is not it."""
    worth = worths(view, rule_of_thumb)
    best = max(worth, key=worth.__getitem__)
    box, richer = best.removeprefix("score "), (_points_of(view, best) or 0) > (_points_of(view, action) or 0)
    plain = worth[best] - worth[action] >= _BLUNDER and (len(view.free) > _ENDGAME or box == "yatzy")
    return box if richer and plain else None


def _why_this_box(view: State, box: str) -> Text:
    name, scored = NAMES[box], score(box, view.dice)
    if len(view.free) == 1:
        return msg("“{box}” is your last box.", box=name)
    if not scored:
        return msg("Cross out “{box}”: you will miss it least.", box=name)
    if prompts.earns_bonus(view, box):
        return msg("“{box}” wins you the bonus of 50!", box=name)
    if box in UPPER and lacking(view.sheet) and scored >= 3 * UPPER[box]:
        return msg("“{box}” gives {points} towards the bonus.", box=name, points=points(scored))
    if scored == max(score(other, view.dice) for other in view.free):
        return msg("“{box}” gives {points}, and no box gives more.", box=name, points=points(scored))
    return msg("“{box}” gives {points}. The other boxes are worth more later.", box=name, points=points(scored))
