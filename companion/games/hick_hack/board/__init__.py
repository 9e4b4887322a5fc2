"""Both games on the TV. They draw the public view, and a hand only when an open hand's prompt holds it."""

from companion.core.text import Text
from companion.display.board import Board, Scene
from companion.display.kit import pieces
from companion.games.hick_hack.board import animals, cards, hand, players, quarrel, yard
from companion.games.hick_hack.board.looks import BOXED, SIMPLE
from companion.games.hick_hack.board.moment import Moment
from companion.games.hick_hack.board.places import Places
from companion.games.hick_hack.boxed.rules.pieces import plays_pairs
from companion.games.hick_hack.boxed.rules.state import View as BoxedView
from companion.games.hick_hack.presenter import words
from companion.games.hick_hack.rules.state import View


class SimpleBoard(Board[View]):
    def draw(self, scene: Scene[View]) -> bool:
        """With Larger text, the tie-break and the cards played give their room to the rest."""
        moment = self._moment(scene)
        scored = scene.view if moment.scored is scene.view else scene.before
        _draw_farm(moment, [None if scene.large else words.counts(tokens, scored.score)[1] for tokens in scored.eaten])
        if not scene.large:
            played = (scene.before if moment.kind == "reveal" else scene.view).cards_played()
            yard.draw_tallies(self.canvas, moment.places, played)
        _draw_play(moment, cards_each=1)
        return scene.lively

    def draw_ahead(self, scene: Scene[View]) -> None:
        cards.draw_countdown_ahead(self._moment(scene), cards_each=1)

    def _moment(self, scene: Scene[View]) -> Moment:
        return Moment(self.canvas, scene, Places(scene.area, len(scene.players), tallies=not scene.large), SIMPLE)


class BoxedBoard(Board[BoxedView]):
    def draw(self, scene: Scene[BoxedView]) -> bool:
        moment = self._moment(scene)
        _draw_farm(moment, [None] * len(scene.players))
        if quarrel.is_on_show(moment) and not (scene.asking and scene.asking.purpose == "browse"):
            quarrel.draw_quarrel(moment, scene.view)
        else:
            _draw_play(moment, _cards_each(scene))
        return scene.lively

    def draw_ahead(self, scene: Scene[BoxedView]) -> None:
        cards.draw_countdown_ahead(self._moment(scene), _cards_each(scene))

    def _moment(self, scene: Scene[BoxedView]) -> Moment:
        return Moment(self.canvas, scene, Places(scene.area, len(scene.players), tallies=False), BOXED)


def _cards_each(scene: Scene[BoxedView]) -> int:
    return 2 if plays_pairs(len(scene.players)) else 1


def _draw_farm(moment: Moment, footnotes: list[Text | None]) -> None:
    for seat, footnote in enumerate(footnotes):
        name, score = moment.scene.players[seat].name, moment.scored.scores[seat]
        players.draw_panel(moment.canvas, moment.places, seat, name, score, footnote)
    yard.draw_yard(moment)
    yard.draw_food(moment)
    for seat in range(len(footnotes)):
        players.draw_player(moment, seat)


def _draw_play(moment: Moment, cards_each: int) -> None:
    if moment.view.phase != "reveal" and not hand.draw_open_hand(moment):
        animals.draw_animals(moment)
        yard.draw_flights(moment)
    if moment.view.phase == "reveal" or moment.kind == "run":
        cards.draw_reveal(moment, cards_each)
    _draw_browsing(moment)


def _draw_browsing(moment: Moment) -> None:
    asking, places = moment.scene.asking, moment.places
    for choice in asking.prompt.choices if asking and asking.purpose == "browse" else ():
        if not (about := choice.preview):
            continue  # the table's own way back
        rect = places.pens[about["place"]] if "place" in about else places.panels[about["seat"]]
        moment.canvas.target(choice.key, rect)
        if choice == moment.scene.choice:
            pieces.cursor_ring(moment.canvas, rect)
