"""Draws a frame of the tableau. A game that has none gets its cover, its summary and the log's last line."""

import math
from typing import Any, NamedTuple

from pygame import Vector2

from companion.core.prompt import Choice
from companion.core.screen import Asking, Play
from companion.core.tableau import Grid, Piece, SandTimer, Tableau, Tally, ToMove, Track, Zone
from companion.core.tableau_parts import leaders, movers, named, part, pieces, previewed, thrown
from companion.display.board import Board, Scene
from companion.display.kit import bodies
from companion.display.kit.canvas import Canvas
from companion.display.kit.dice import LANDED
from companion.display.kit.layout import around
from companion.display.kit.motion import ease, span
from companion.display.kit.pieces import pill
from companion.display.kit.steady import steady
from companion.display.tableau import offers, places, table
from companion.display.tableau.layout import Layout, Needs, lay_out
from companion.display.tableau.marks import at_cursor, draw_marks
from companion.display.tableau.moves import Move, draw_moves, find_moves
from companion.display.tableau.pieces import draw_lying, draw_rattling
from companion.display.tableau.sheet import draw_page
from companion.display.tableau.spots import Spot


class _Showing(NamedTuple):
    """What is the same in every frame of one Screen."""

    play: Play
    asking: Asking | None
    tableau: Tableau
    before: Tableau
    layout: Layout
    loose: tuple[Choice, ...]
    moves: list[Move]
    throws: bool


class TableauBoard(Board[Any]):
    _showing: _Showing | None = None

    def draw(self, scene: Scene[Any]) -> bool:
        showing = self._showing_of(scene)
        layout, unsettled = showing.layout, showing.throws and scene.progress < LANDED
        self._draw_furniture(scene, showing, unsettled)
        self._draw_players(scene, showing)
        self._draw_pieces(scene, showing, unsettled)
        if scene.progress < 1:
            self._draw_pencil(scene, showing)
        if scene.asking and not scene.shaking:
            draw_marks(self.canvas, scene.asking, showing.tableau, layout)
        if scene.asking and layout.buttons and showing.loose:
            offers.draw_buttons(self.canvas, scene.asking, showing.loose, layout.buttons)
        if scene.asking and scene.asking.prompt.simple and scene.offers:
            self.canvas.targets.clear()  # or they would be found through the cards
            offers.draw_cards(self.canvas, scene.asking, scene.offers, showing.tableau, layout.offers)
        return scene.lively and bool(scene.players)

    def draw_ahead(self, scene: Scene[Any]) -> None:
        """The poses of the player to move, and every face of the dice."""
        layout = self._showing_of(scene).layout
        for seat in movers(scene.play):
            place = layout.places[seat]
            for pose in ("shake", "throw", "cheer", "sulk"):
                bodies.body(self.canvas, scene.players[seat], place.feet, place.size, pose, left=place.left)
        for spot in (spot for spot in _spots(layout) if spot.piece.die and spot.piece.sides == 6):
            for face in range(1, 7):
                draw_lying(self.canvas, Piece("", die=face), spot.rect)

    def _showing_of(self, scene: Scene[Any]) -> _Showing:
        if not (self._showing and self._showing.play is scene.play and self._showing.asking is scene.asking):
            self._showing = _work_out(scene)
        return self._showing

    def _draw_furniture(self, scene: Scene[Any], showing: _Showing, unsettled: bool) -> None:
        canvas, layout, track = self.canvas, showing.layout, part(showing.tableau, Track)
        for place in layout.places:
            places.draw_ground(canvas, place, track.goal if track else 0)
        for page in layout.pages:
            draw_page(canvas, page, movers(scene.play), () if page.named else scene.players)
        if layout.table:
            table.draw_table(canvas, layout.table)
        if layout.timer and (timer := part(showing.tableau, SandTimer)):
            table.draw_timer(canvas, timer, layout.timer)
        if layout.tally and (tally := part(showing.before if unsettled else showing.tableau, Tally)):
            table.draw_tally(canvas, tally, layout.tally)

    def _draw_players(self, scene: Scene[Any], showing: _Showing) -> None:
        canvas, acting = self.canvas, movers(scene.play)
        track = part(showing.tableau, Track)
        earlier, crowned = part(showing.before, Track) or track, scene.play.winners or leaders(showing.tableau)
        for seat, (player, place) in enumerate(zip(scene.players, showing.layout.places, strict=False)):
            on_sheet = not (place.afloat or place.jetty)
            (places.draw_column_head if on_sheet else places.draw_plate)(canvas, player, place.plate, seat in acting)
            start, feet = places.feet_of(place, earlier, seat), places.feet_of(place, track, seat)
            walked = span(scene.progress, 0.15, 0.75) if start != feet else 1
            if place.jetty and track and earlier:
                reach = _reach(earlier, seat) + (_reach(track, seat) - _reach(earlier, seat)) * ease(
                    scene.progress * 1.3
                )
                places.draw_gain(
                    canvas, place.jetty, track.goal, (track if walked == 1 else earlier).places[seat], reach
                )
            if walked < 1:
                bodies.walk(canvas, player, start, feet, place.size, walked)
            elif player.mood:
                bodies.react(canvas, player, feet, place.size, player.mood, scene.progress, left=place.left)
            else:
                bodies.body(canvas, player, feet, place.size, _pose(scene, showing, seat), left=place.left)
            if place.jetty and track:
                centre = start.lerp(feet, ease(walked)).x, place.jetty.bottom - 12
                pill(canvas, str(track.places[seat]), centre, player.colour, 32 if place.size < 200 else 44)
            if seat in crowned:
                canvas.picture("crown", around(feet - Vector2(0, place.size * 0.92), place.size * 0.36))

    def _draw_pieces(self, scene: Scene[Any], showing: _Showing, unsettled: bool) -> None:
        canvas, moves = self.canvas, showing.moves if scene.progress < 1 else []
        rattling = [spot for spot in _spots(showing.layout) if _rattles(spot.piece)] if scene.shaking else []
        busy = {move.spot.id for move in moves} | {spot.id for spot in rattling}
        for spread in showing.layout.zones:
            _draw_still(canvas, tuple(spot for spot in spread.spots if spot.id not in busy))
        draw_moves(canvas, [move for move in moves if not move.departs], scene.progress)
        for index, spot in enumerate(rattling):
            draw_rattling(canvas, spot.piece, spot.rect, index, scene.seconds)
        for spread in showing.layout.zones:
            gives_away = unsettled and not _has_title_of(showing.before, spread.zone)
            table.draw_labels(canvas, spread, not gives_away)
        draw_moves(canvas, [move for move in moves if move.departs], scene.progress)

    def _draw_pencil(self, scene: Scene[Any], showing: _Showing) -> None:
        """It scribbles over the first cell that the beat fills."""
        grid = part(showing.before, Grid)
        earlier = {row.id: row.cells for row in grid.rows} if grid else {}
        for row, seat, cell, rect in (each for page in showing.layout.pages for each in page.cells()):
            if cell.text and not (cell.pencilled or row.is_sum) and earlier.get(row.id, row.cells)[seat] != cell:
                stroke = Vector2(math.sin(scene.progress * 9) * 20, math.sin(scene.progress * 50) * 8)
                self.canvas.box(rect, places.DARK_WOOD, 14, width=5)
                self.canvas.picture("pencil", around(rect.center + stroke + Vector2(64, -40), 112))
                return


@steady
def _draw_still(canvas: Canvas, spots: tuple[Spot, ...]) -> None:
    for spot in spots:
        draw_lying(canvas, spot.piece, spot.rect)


def _work_out(scene: Scene[Any]) -> _Showing:
    play, choice = scene.play, at_cursor(scene.asking)
    tableau = previewed(play.tableau or _default(play), choice)
    before = play.tableau_before if play.beat and play.tableau_before else tableau
    loose, grid = offers.loose_choices(scene.asking, tableau), part(tableau, Grid)
    rows = (row for row in grid.rows if any(cell.choice == choice.key for cell in row.cells)) if grid and choice else ()
    mover = acting[0] if len(acting := movers(play)) == 1 else None
    needs = Needs(scene.area, len(play.players), mover, next((row.id for row in rows), ""), named(choice), len(loose))
    layout, tumbling, moves = lay_out(tableau, needs), thrown(before, play.tableau), []
    if list(pieces(before)) != list(pieces(tableau)):
        hands = _hands(scene, before, layout)
        moves = find_moves(_spots(lay_out(before, needs)), _spots(layout), tumbling, hands)
    return _Showing(play, scene.asking, tableau, before, layout, loose, moves, bool(tumbling))


def _default(play: Play) -> Tableau:
    cover = Zone("cover", play.summary or play.title, (Piece("cover", f"{play.game}/cover"),))
    return cover, Zone("log", play.log[-1] if play.log else None, ())


def _hands(scene: Scene[Any], before: Tableau, layout: Layout) -> Vector2 | None:
    """Of whoever made the move, unless it was their bad luck."""
    to_move = part(before, ToMove)
    seat = to_move.seat if to_move else scene.event and scene.event.data.get("seat")
    if not (isinstance(seat, int) and seat in range(len(layout.places))) or scene.players[seat].mood == "wince":
        return None
    place = layout.places[seat]
    return bodies.hands(places.feet_of(place, part(scene.play.tableau, Track), seat), place.size, left=place.left)


def _pose(scene: Scene[Any], showing: _Showing, seat: int) -> bodies.Pose:
    acting = seat in movers(scene.play)
    if acting and (scene.shaking or (showing.throws and scene.progress < 1)):
        return "shake" if scene.shaking else "throw"
    return bodies.idle_pose(scene.rested, seat, acting)


def _spots(layout: Layout) -> list[Spot]:
    return [spot for spread in layout.zones for spot in spread.spots]


def _rattles(piece: Piece) -> bool:
    return bool(piece.die) and not (piece.held or piece.face_down)


def _reach(track: Track, seat: int) -> int:
    return track.places[seat] + (track.gains[seat] if track.gains else 0)


def _has_title_of(tableau: Tableau, zone: Zone) -> bool:
    return any(isinstance(each, Zone) and (each.id, each.title) == (zone.id, zone.title) for each in tableau)
