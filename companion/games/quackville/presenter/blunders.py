"""What a child is asked before a move that is plainly bad. A move that could have a point gets no warning."""

from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.text import Text, msg
from companion.games.quackville.presenter.prompts import earners
from companion.games.quackville.rules.cards import Building
from companion.games.quackville.rules.odds import throws
from companion.games.quackville.rules.payout import paid_out
from companion.games.quackville.rules.state import State, stock, winning_cards
from companion.games.quackville.rules.turn import ADD, second_thoughts

_PLAINLY_MORE = 3  # coins


class _Result(NamedTuple):
    """What a throw comes to for the roller."""

    wins: bool
    again: bool
    coins: int
    leads: tuple[int, ...]  # in coins, over each town

    def is_no_worse_than(self, other: "_Result") -> bool:
        mine, theirs = (self.again, self.coins, *self.leads), (other.again, other.coins, *other.leads)
        return all(first >= second for first, second in zip(mine, theirs, strict=True))


def warning(view: State, action: str) -> Text | None:
    if view.phase == "buy":
        return _at_the_market(view, action.removeprefix("buy "))
    return _after_the_throw(view, action) if view.phase == "keep" else _before_the_throw(view, int(action[-1]))


def can_never_pay(view: State, card: Building) -> bool:
    """Whether it counts only cards that the roller has not and cannot get, and nothing else counts it."""
    within_reach = [each for each in view.in_play if view.town.count(each.id) or stock(view, each.id)]
    useful = any(each.id in card.per or card.id in each.per or each.effect == "per kind" for each in within_reach)
    return bool(card.per) and not useful


def _at_the_market(view: State, wanted: str) -> Text | None:
    if (winning := winning_cards(view, view.turn)) and wanted not in winning:
        return msg("You can win now, with a landmark! Do this anyway?")
    if wanted in view.buildings and can_never_pay(view, view.buildings[wanted]):
        return msg("This card can never pay you. Buy it anyway?")
    return None


def _after_the_throw(view: State, action: str) -> Text | None:
    kept, added = [_result(view, view.dice)], [_result(view, view.dice, 1)]
    ways = {"keep": kept, ADD: added, "reroll": _rethrown(view)}
    chosen = ways[action]
    others = [ways[other] for other in ("keep", *second_thoughts(view)) if other != action]
    if not all(result.wins for result in chosen) and any(all(each.wins for each in other) for other in others):
        return msg("This throw can win you the game! Do this anyway?")
    for other in others:
        never_worse = all(result.is_no_worse_than(mine) for result in other for mine in chosen)
        if never_worse and _mean(other) >= _mean(chosen) + _PLAINLY_MORE and not all(each.wins for each in chosen):
            return msg("Another choice brings you more coins. Do this anyway?")
    return None


def _before_the_throw(view: State, dice: int) -> Text | None:
    if view.town.most_dice == 1 or view.town.having("reroll") or view.town.may_add(dice) or earners(view, dice):
        return None
    these, those = ([_result(view, faces) for faces in throws(count)] for count in (dice, 3 - dice))
    leads = [[fmean(lead) for lead in zip(*(each.leads for each in way), strict=True)] for way in (these, those)]
    plainly = _mean(those) >= _mean(these) + _PLAINLY_MORE and all(a <= b for a, b in zip(*leads, strict=True))
    if plainly and not any(each.wins or each.again for each in these):
        return msg("None of your cards pays for that. Roll anyway?")
    return None


def _rethrown(view: State) -> list[_Result]:
    """Every result that a new throw can be made to have."""
    additions = (0, 1) if view.town.may_add(view.dice_count) else (0,)
    return [_result(view, faces, added) for faces in throws(view.dice_count) for added in additions]


def _result(view: State, faces: tuple[int, ...], added: int = 0) -> _Result:
    after = paid_out(replace(view, dice=faces), sum(faces) + added)
    leads = tuple(after.town.coins - town.coins for town in after.players)
    return _Result(
        bool(winning_cards(after, view.turn)), after.earns_extra_turn, after.town.coins - view.town.coins, leads
    )


def _mean(results: list[_Result]) -> float:
    return fmean(result.coins for result in results)
