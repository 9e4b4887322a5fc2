"""`companion gallery`: pictures of every screen."""

from pathlib import Path

import click

from companion.cli.places import Places, with_places
from companion.cli.snapshot import folder_argument, size_option
from companion.core.game import find_game
from companion.language import LANGUAGES


@click.command()
@folder_argument
@size_option
@click.option("--language", type=click.Choice(list(LANGUAGES), case_sensitive=False), default="en", show_default=True)
@click.option("--game", help="Only this game.")
@click.option("--large-text", is_flag=True, help="With Larger text on.")
@click.option("--cover-words", is_flag=True, help="As for a child who cannot read: only pictures and numbers.")
@click.option("--films", is_flag=True, help="Instead, a film strip of one turn, with the fewest and the most players.")
@with_places
def command(
    places: Places,
    folder: Path,
    size: tuple[int, int],
    language: str,
    game: str | None,
    large_text: bool,
    cover_words: bool,
    films: bool,
) -> None:
    """Draw every screen of the TV and the OLED into DIR. It needs no running table, and touches no saves."""
    from companion.gallery.album import SHEET_NAME, Album
    from companion.gallery.film import film_turn
    from companion.gallery.tour import Tour
    from companion.games import GAMES

    wanted = [find_game(GAMES, game)] if game else list(GAMES.values())
    album = Album(GAMES, folder, size, cover_words, large_text)
    if films:
        for each in (each for each in wanted if each.has_bots):
            for seats in sorted({each.seats[0], each.seats[-1]}):
                click.echo(f"Drew {album.write_film(f'{each.id}-{seats}', film_turn(GAMES, each, seats, language))}")
    else:
        tour = Tour(GAMES)
        screens = album.write_screens(tour.game_shots(wanted[0], language) if game else tour.shots(language))
        click.echo(f"Drew {screens} screens. See them all in {folder / SHEET_NAME}")
    for name, flaw in dict.fromkeys(album.flaws):
        click.echo(f"{name}: text does not fit ({flaw.kind}): {flaw.text}", err=True)
