"""Hick Hack on the TV. It draws the public view, and cards in a hand only when an open hand's prompt holds them."""

from functools import partial

from pygame import Rect, Vector2

from companion.display.board import Board, Scene
from companion.display.kit import pieces
from companion.display.kit.layout import around
from companion.display.kit.motion import ease_out, fly, overshoot, span
from companion.display.kit.palette import PAPER, SUN
from companion.games.hick_hack.board import animals, players, yard
from companion.games.hick_hack.board.places import TOKEN, Places
from companion.games.hick_hack.presenter import words
from companion.games.hick_hack.rules import ahead
from companion.games.hick_hack.rules.pieces import Tokens, tally, trough_of
from companion.games.hick_hack.rules.state import View

_FLIGHT = 0.25  # of a beat, for one token


class YardBoard(Board[View]):
    def draw(self, scene: Scene[View]) -> bool:
        view, places = scene.view, Places(scene.area, len(scene.players))
        kind = scene.event.kind if scene.event else ""
        hidden = kind == "reveal" and scene.progress < animals.RUN_STARTS
        played = (scene.before if hidden else view).cards_played()
        paint = partial(yard.paint_yard, self.canvas, places)
        self.canvas.layer("yard", None, places.yard.inflate(40, 28).move(0, 8), paint)
        for seat in range(len(scene.players)):
            self._draw_panel(places, scene, seat)
        yard.draw_progress(self.canvas, places, played, view.round)
        self._draw_spotlight(places, scene)
        for seat in range(len(scene.players)):
            self._draw_card(places, scene, seat)
        self._draw_food(places, scene)
        if view.played and (view.phase in ("settle", "over") or kind == "clear"):
            animals.draw_animals(self.canvas, places, scene)
        self._draw_bites(places, scene)
        self._draw_hand(places, scene)
        return False

    def _draw_panel(self, places: Places, scene: Scene[View], seat: int) -> None:
        view, data = scene.view, scene.event.data if scene.event else {}
        lit = seat in _in_turn(scene) or any(seat in data.get(key, ()) for key in ("foxes", "chickens", "seats"))
        landed = tuple(token for eater, token, flown in _flights(scene) if eater == seat and flown == 1)
        eaten = scene.before.eaten[seat] + landed
        leads = bool(eaten) and seat in ahead(view if scene.progress == 1 else scene.before)

        def paint() -> None:
            players.paint_panel(self.canvas, places, seat, scene.players[seat], leads)
            players.paint_score(self.canvas, places, seat, eaten, view.score)

        key = scene.players[seat], leads, eaten
        self.canvas.layer(("panel", seat), key, places.panels[seat].inflate(20, 36).move(0, 3), paint)
        if lit:
            self.canvas.box(places.panels[seat], SUN, 24, width=8)

    def _draw_spotlight(self, places: Places, scene: Scene[View]) -> None:
        """The trough that is being settled, or the thing under the cursor."""
        about = scene.event.data if scene.event else scene.choice.preview if scene.choice else {}
        index = trough_of(about["card"]) if "card" in about else about.get("trough")
        if index is not None:
            pen = places.pens[index]
            self.canvas.box(Rect(pen.x, pen.y + 62, pen.w, pen.h - 68), SUN, 28, width=8)
        if scene.event is None and "seat" in about:
            pieces.cursor_ring(self.canvas, places.panels[about["seat"]])

    def _draw_card(self, places: Places, scene: Scene[View], seat: int) -> None:
        view, rect, event = scene.view, places.card(seat), scene.event
        if view.phase in ("settle", "over"):
            turned = span(scene.progress, 0.12, 0.32) if event and event.kind == "reveal" else 1
            players.draw_flip(self.canvas, view.played[-1].cards[seat], rect, turned)
        elif view.has_chosen[seat]:
            self.canvas.picture(words.picture("card_back"), rect)
        else:
            dealt = event is not None and event.kind == "deal" and event.data["seat"] == seat
            for place in range(view.hand_sizes[seat]):
                turn = place - (view.hand_sizes[seat] - 1) / 2
                home = Vector2(rect.center) + Vector2(turn * 8, abs(turn) * 3)
                centre = fly(places.yard.center, home, span(scene.progress, place / 12, 0.5 + place / 12))
                card = around(centre if dealt else home, 33, 44)
                self.canvas.picture(words.picture("card_back"), card, angle=-turn * 12, opacity=0.55)

    def _draw_food(self, places: Places, scene: Scene[View]) -> None:
        fed = scene.event.data["tokens"] if scene.event and scene.event.kind == "feed" else []
        for index, food in enumerate(scene.view.troughs):
            newest = food.index(fed[index]) if index < len(fed) else None
            drop = span(scene.progress, index * 0.08, 0.4 + index * 0.08)
            if food:
                self._draw_heap(places, index, food, newest if drop < 1 else None)
            if newest is not None and drop < 1:
                centre = places.token(index, newest, len(food)) - (0, 190 * (1 - overshoot(drop)))
                self._draw_token(food[newest], centre, span(drop, 0, 0.2))

    def _draw_heap(self, places: Places, index: int, food: Tokens, missing: int | None) -> None:
        rect = around(places.trough(index).midtop + Vector2(0, 17), 280, 130)

        def paint(_: Rect) -> None:
            for place, token in enumerate(food):
                if place != missing:
                    self._draw_token(token, places.token(index, place, len(food)) - rect.topleft)

        self.canvas.stamp(self.canvas.sprite((food, missing), rect.size, paint), rect.center)

    def _draw_bites(self, places: Places, scene: Scene[View]) -> None:
        flights = _flights(scene)
        if not scene.event or not flights:
            return
        for place, (seat, token, flown) in enumerate(flights):
            if flown < 1:
                start = places.token(scene.event.data["trough"], place, len(flights))
                self._draw_token(token, fly(start, places.purse(seat), flown, 50))
        for seat in sorted({seat for seat, _, _ in flights}):
            if landed := [token for eater, token, flown in flights if eater == seat and flown == 1]:
                rise = 16 * ease_out(span(scene.progress, 0.6, 1))
                centre = places.purse(seat).x + 100, places.panels[seat].bottom + 36 - rise
                pieces.pill(self.canvas, f"+{tally(landed, scene.view.score)[0]}", centre, size=40)

    def _draw_token(self, token: int, centre: Vector2, opacity: float = 1) -> None:
        self.canvas.picture(words.picture(f"token_{token}"), around(centre, TOKEN), opacity=opacity)

    def _draw_hand(self, places: Places, scene: Scene[View]) -> None:
        """Each card of an open hand stands above its own trough."""
        if scene.asking is None:
            return
        choices = scene.asking.prompt.choices
        cards = [choice for choice in choices if "card" in choice.preview]
        for choice in cards:
            pair = [other for other in cards if other.group == choice.group]
            shift = (pair.index(choice) - (len(pair) - 1) / 2) * 134
            rect = around(places.stage(trough_of(choice.preview["card"])) + Vector2(shift, -6), 120, 160)
            self.canvas.picture(choice.picture, rect)
            self.canvas.target(choice.key, rect)
            if choice == scene.choice:
                pieces.cursor_ring(self.canvas, rect.inflate(-4, -4), 14)
            if choice.preview["copies"] > 1:
                pieces.pill(self.canvas, f"×{choice.preview['copies']}", (rect.right - 22, rect.bottom - 8), PAPER)
            if choice.key == scene.asking.hinted:
                pieces.pointing_hand(self.canvas, (rect.right - 26, rect.y + 34), 84)
        for choice in choices:
            if "trough" in choice.preview:
                self.canvas.target(choice.key, places.pens[choice.preview["trough"]])
            elif "seat" in choice.preview:
                self.canvas.target(choice.key, places.panels[choice.preview["seat"]])


def _in_turn(scene: Scene[View]) -> tuple[int, ...]:
    """Whoever has the box or is called to it; else all who have yet to choose."""
    asked = scene.asking.seat if scene.asking else None
    if scene.looking is not None:
        return (scene.looking,)
    if asked is not None and asked in scene.play.waiting:
        return (asked,)
    return () if scene.event else scene.play.waiting


def _flights(scene: Scene[View]) -> list[tuple[int, int, float]]:
    """Each token that is being eaten: its eater, its grains, and how far it has flown."""
    if scene.event is None:
        return []
    bites = scene.event.data.get("bites", [])
    first = 0.55 if scene.event.kind == "brawl" else 0.35
    starts = (first + (0.95 - _FLIGHT - first) * place / max(1, len(bites) - 1) for place in range(len(bites)))
    return [
        (seat, token, span(scene.progress, start, start + _FLIGHT))
        for (seat, token), start in zip(bites, starts, strict=True)
    ]
