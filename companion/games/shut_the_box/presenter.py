"""How Shut the Box speaks to people."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.core.dice import Numbers, read, write
from companion.core.dice_presenter import DicePresenter, History, addition, dice_pieces, game_charts, points
from companion.core.panels import Chart
from companion.core.presenter import Award, Names, Telling
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.tableau import Piece, Tableau, ToMove, Zone
from companion.core.text import Text, msg, plain, plural
from companion.games.shut_the_box.honours import find_awards, find_feats
from companion.games.shut_the_box.odds import chance_to_go_on, losses
from companion.games.shut_the_box.rules import ONE_DIE_UP_TO, TILES, State, without

_CLOSE, _BLUNDER = 3, 8  # points more than the best way leaves, on average


class ShutTheBoxPresenter(DicePresenter[State]):
    def question(self, view: State, name: str) -> Prompt:
        title = msg("{name}, which tiles make {total}?", name=name, total=sum(view.dice))
        return Prompt(title, tuple(_choice(view, tiles) for tiles in view.ways))

    def offers(self, view: State) -> list[str]:
        """The best way, the next best unless it is a blunder, and a third that is close. Each has another top tile."""
        by_top: dict[int, Numbers] = {}
        for tiles, loss in losses(view.tiles, sum(view.dice)).items():
            if loss < (_BLUNDER if len(by_top) < 2 else _CLOSE):
                by_top.setdefault(tiles[-1], tiles)
        return [write("shut", tiles) for tiles in by_top.values()][:3]

    def simple_prompt(self, view: State, seat: int, names: Names) -> Prompt | None:
        """The usual order has the best way first, and the table does not shuffle offers that leave nothing out."""
        prompt = super().simple_prompt(view, seat, names)
        if prompt and prompt.choices[-1].action and sum(view.tiles) % 2:
            return replace(prompt, choices=prompt.choices[::-1])
        return prompt

    def forced(self, view: State, seat: int) -> str | None:
        alone = view.phase == "choose" and seat == view.turn and len(view.ways) == 1
        return write("shut", view.ways[0]) if alone else None

    def tell_move(self, event: Event, view: State, name: str) -> Telling:
        seat = event.data["seat"]
        box = view.open[seat]
        match event.kind:
            case "dice":
                return Telling(msg("{name} rolls {sum}.", name=name, sum=addition(view.dice)), 1.0)
            case "shut":
                return Telling(_tell_shut(event.data["tiles"], box, name), 1.1, "flip")
            case "all_shut":
                return Telling(msg("{name} has shut the box!", name=name), 2.2, "jackpot", moods={seat: "cheer"})
            case "stuck":
                text = msg("No tiles make {total}. {name} is stuck.", name=name, total=sum(view.dice))
                return Telling(text, 1.6, "oops", moods={seat: "wince"})
            case "count":
                return Telling(_tell_count(box, view.totals[seat], name), 1.5, "coins", together="count")
        return Telling(
            msg("Round {round} of {rounds}: {name} begins.", round=view.round, rounds=view.rounds, name=name), 1.2
        )

    def tell_together(self, events: Sequence[Event], view: State, names: Names) -> Telling:
        left = [sum(box) for box in view.open]
        each = ", ".join(f"{name}\xa0{total}" for name, total in zip(names, left, strict=False))
        lowest = (seat for seat, total in enumerate(left) if total == min(left))
        seconds = 2 + 0.3 * len(left)
        return Telling(msg("Left open: {totals}", totals=each), seconds, "coins", moods=dict.fromkeys(lowest, "cheer"))

    def standing(self, view: State, seat: int) -> Text:
        total, left = view.totals[seat], sum(view.open[seat])
        if view.counted:
            return points(total)
        return msg("{total} + {left} open", total=total, left=left) if total else msg("{left} open", left=left)

    def situation(self, view: State, seat: int) -> Text:
        if not (tiles := " ".join(map(str, view.open[seat]))):
            return msg("All shut!")
        return msg("Stuck: {tiles}", tiles=tiles) if seat in view.stuck else msg("Still open: {tiles}", tiles=tiles)

    def tableau(self, view: State, names: Names) -> Tableau:
        thrown = view.phase == "choose" or (view.phase == "fallen" and not view.can_go_on(view.turn))
        title = plain(addition(view.dice)) if thrown and not view.counted else self.progress(view)
        boxes = (_box(view, seat) for seat in range(len(view.open)))
        return Zone("dice", title, dice_pieces(view)), *boxes, ToMove(view.turn)

    def progress(self, view: State) -> Text:
        return msg("Round {round} of {rounds}", round=view.round, rounds=view.rounds)

    def blunder(self, view: State, seat: int, action: str, names: Names) -> Text | None:
        tiles = read("shut", action)
        if tiles and losses(view.tiles, sum(view.dice))[tiles] >= _BLUNDER:
            return msg("You will need small tiles later. Shut them anyway?")
        return None

    def reason(self, view: State, seat: int, action: str, names: Names) -> Text:
        if not (tiles := read("shut", action)):
            return msg("Roll! {percent}% of throws fit your tiles.", percent=round(100 * chance_to_go_on(view.tiles)))
        if not (left := without(view.tiles, tiles)):
            return msg("This shuts the box!")
        if len(view.ways) == 1:
            return msg("Only these tiles make {total}.", total=sum(tiles))
        chance = chance_to_go_on(left)
        if all(chance > chance_to_go_on(without(view.tiles, way)) + 1e-9 for way in view.ways if way != tiles):
            return msg("This leaves the best chance to go on: {percent}%.", percent=round(100 * chance))
        if tiles[-1] == max(way[-1] for way in view.ways):
            return msg("Shut the {tile} while you can: big tiles are hard to shut.", tile=tiles[-1])
        return msg("The tiles that stay open go well together.")

    def charts(self, history: History[State], names: Names) -> tuple[Chart, ...]:
        caption = msg("Points with the open tiles, throw by throw. The lowest wins.")
        return game_charts(history, names, lambda view: view.standings, caption)

    def awards(self, history: History[State], names: Names) -> tuple[Award, ...]:
        return find_awards(history)

    def feats(self, history: History[State], winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        return find_feats(history)


def _box(view: State, seat: int) -> Zone:
    tiles = tuple(Piece(_tile_id(seat, tile), pips=tile, face_down=tile not in view.open[seat]) for tile in TILES)
    sign = "lock" if seat in view.stuck else "" if view.open[seat] else "star"
    return Zone(f"box {seat}", None, tiles, seat, columns=len(TILES), picture=sign)


def _tile_id(seat: int, tile: int) -> str:
    return f"tile {tile} of {seat}"


def _choice(view: State, tiles: Numbers) -> Choice:
    action, left = write("shut", tiles), without(view.tiles, tiles)
    return Choice(
        action,
        plain(" + ".join(map(str, tiles))),
        action,
        group=str(len(tiles)),
        detail=msg("Leaves {tiles}", tiles=" ".join(map(str, left))) if left else msg("This shuts the box!"),
        picture=f"shut_the_box/tile_{tiles[-1]}",
        preview={"pieces": [_tile_id(view.turn, tile) for tile in tiles]},
        spoken=plural("Shut tile {tiles}.", "Shut tiles {tiles}.", len(tiles), tiles=tuple(map(str, tiles))),
    )


def _tell_shut(tiles: Sequence[int], left: Numbers, name: str) -> Text:
    if 0 < sum(left) <= ONE_DIE_UP_TO < sum(left) + sum(tiles):
        return msg("{name} shuts {sum}, and now throws only one die.", name=name, sum=addition(tiles))
    return msg("{name} shuts {sum}.", name=name, sum=addition(tiles))


def _tell_count(box: Numbers, total: int, name: str) -> Text:
    if before := total - sum(box):
        in_all = addition([before, sum(box)])
        return msg("{name} leaves {sum} open. In all: {total}", name=name, sum=addition(box), total=in_all)
    return msg("{name} leaves {sum} open.", name=name, sum=addition(box))
