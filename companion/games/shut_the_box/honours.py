"""What can be said for each player after a game, and the feats that earn a sticker."""

from companion.core.dice_presenter import History, deeds, records
from companion.core.game import Feat
from companion.core.presenter import Award
from companion.core.text import Text, msg, plural
from companion.games.shut_the_box.rules import State

_MANY_TILES, _TIDY_ROUNDS, _TIDY_TOTAL = 4, 3, 15

FEATS = (
    Feat("shut", msg("Box shut"), msg("Shut every tile."), "shut_the_box/sticker_chest"),
    Feat("sums", msg("Sum star"), msg("Shut four tiles with one throw."), "shut_the_box/sticker_abacus"),
    Feat("tidy", msg("Neat and tidy"), msg("Leave 15 or less in three rounds."), "shut_the_box/sticker_key"),
)


def find_awards(history: History[State]) -> tuple[Award, ...]:
    shut = _tiles_shut(history)
    boxes = [len(each) for each in deeds(history, "all_shut")]
    doubles = deeds(history, "dice", lambda _, view: len(view.dice) == 2 and len(set(view.dice)) == 1)
    return (
        *(
            Award(seat, "box", _boxes(count), "shut_the_box/sticker_chest", 1)
            for seat, count in enumerate(boxes)
            if count
        ),
        *records("tiles", "shut_the_box/tile_9", list(map(sum, shut)), 27, _tiles),
        *records("sum", "shut_the_box/sticker_abacus", [_longest_sum(each) for each in shut], _MANY_TILES, _sum),
        *records("doubles", "dice", list(map(sum, doubles)), 6, _doubles),
    )


def find_feats(history: History[State]) -> tuple[tuple[int, str], ...]:
    earned, boxes = [], deeds(history, "all_shut")
    rounds = deeds(history, "count", lambda event, view: sum(view.open[event.data["seat"]]))
    for seat, shut in enumerate(_tiles_shut(history)):
        done = {
            "shut": bool(boxes[seat]),
            "sums": _longest_sum(shut) >= _MANY_TILES,
            "tidy": len(rounds[seat]) == _TIDY_ROUNDS and sum(rounds[seat]) <= _TIDY_TOTAL,
        }
        earned += [(seat, feat) for feat, is_done in done.items() if is_done]
    return tuple(earned)


def _tiles_shut(history: History[State]) -> list[list[int]]:
    return deeds(history, "shut", lambda event, _: len(event.data["tiles"]))


def _longest_sum(counts: list[int]) -> int:
    """In tiles. One tile is no sum."""
    return max((count for count in counts if count > 1), default=0)


def _boxes(count: int) -> Text:
    return plural("Shut {n} whole box", "Shut {n} whole boxes", count)


def _tiles(count: int, best: bool) -> Text:
    return msg("Most tiles shut: {count}", count=count) if best else plural("Shut {n} tile", "Shut {n} tiles", count)


def _sum(count: int, best: bool) -> Text:
    tiles = plural("{n} tile at once", "{n} tiles at once", count)
    return msg("Longest sum: {tiles}", tiles=tiles) if best else msg("A fine sum: {tiles}", tiles=tiles)


def _doubles(count: int, best: bool) -> Text:
    return msg("Most doubles: {count}", count=count) if best else plural("Threw {n} double", "Threw {n} doubles", count)
