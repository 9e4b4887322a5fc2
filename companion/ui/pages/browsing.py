"""Knob 2's push: the game's things to look through, or else an explanation of the choice."""

from functools import partial

from msgspec.structs import replace

from companion.core.panels import Reading
from companion.core.prompt import Choice, Prompt
from companion.core.text import msg
from companion.ui.menus import message
from companion.ui.station import CANCEL, Page, Station


def browse_prompt(station: Station) -> Prompt | None:
    """For this device's own seat or, on a shared one, for whoever is to move."""
    game = station.access.game
    waiting = game.game.rules.waiting(game.pacer.state) if game and not station.can.private_screen else ()
    seat = waiting[0] if isinstance(waiting, tuple) and waiting else game.seat_of(station.role.person) if game else None
    return game.browse(seat) if game else None


def explain(station: Station) -> None:
    page, choice = station.page, station.choice
    if page and (page.prompt.private or station.interrupted):
        return
    if page and page.purpose == "browse":
        station.close()
    elif (page is None or page.purpose != "menu") and browse_prompt(station):
        station.open(partial(browse, choice.key if choice else ""), pauses=False)
    elif choice and (words := choice.reason or choice.explanation):
        station.open(message(Reading(choice.label, words, (choice.picture,) if choice.picture else ())))


def open_at(station: Station, key: str) -> None:
    """Shows a thing that was clicked, and that the prompt does not offer."""
    prompt, page = browse_prompt(station), station.page
    if prompt and prompt.index(key) is not None and (page is None or page.layout == "board"):
        station.open(partial(browse, key), pauses=False)


def browse(key: str, station: Station) -> Page | None:
    """What the seat's own prompt offers can be taken here too."""
    game, prompt = station.access.game, browse_prompt(station)
    if game is None or prompt is None or game.end_is_shown:
        return None  # at the end it makes way for the winner
    own = station.home_page()
    offered = own.prompt.actions() if own and own.purpose == "turn" and not own.prompt.private else []
    choices = [choice if choice.action in offered else replace(choice, action=None) for choice in prompt.choices]
    choices.append(Choice(CANCEL, msg("Back to the game"), picture="undo", group=CANCEL))
    start = prompt.index(key)

    def choose(choice: Choice) -> None:
        station.close_all()
        if own and choice.action:
            own.choose(choice)

    shown = replace(prompt, choices=tuple(choices), cursor=prompt.cursor if start is None else start)
    seat, person = (own.seat, own.person) if own else (None, None)
    return Page("browse", shown, choose, "board", purpose="browse", seat=seat, person=person, guarded=bool(offered))
