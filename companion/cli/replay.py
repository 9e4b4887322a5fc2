"""`companion replay`: a game told again, step by step."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import click

from companion.cli.columns import columns
from companion.cli.places import Places, with_places
from companion.core.match import Match
from companion.core.panels import Chart
from companion.core.rules import CHANCE
from companion.files.records import read_record
from companion.games import GAMES
from companion.storage import Journal
from companion.storage.saves import match_of

_BLOCKS = "▁▂▃▄▅▆▇█"
_LINE_WIDTH = 50


@click.command()
@click.argument("source", metavar="FILE|ID")
@click.option("--step", is_flag=True, help="Wait for a key after each move.")
@with_places
def command(places: Places, source: str, step: bool) -> None:
    """Tell a record or a saved game again, move by move."""
    match = _open(source, places.data)
    names = [sitter.name for sitter in match.sitters]
    click.echo(f"{match.game.title}: {', '.join(names)}\n")
    if len(match.moves) < len(match.actions):
        click.echo("This save cannot be replayed under today's rules, so only its end is shown.")
    for told in _moves(match, names):
        click.echo(told)
        if step:
            click.pause("")
    click.echo(f"\n{_result(match, names)}")
    for seat, name in enumerate(names):
        if standing := match.game.presenter.standing(match.view(None), seat):
            click.echo(f"  {name}: {standing}")
    if match.over and match.moves:
        for chart in match.game.presenter.charts(list(match.history()), names):
            click.echo(f"\n{chart.title}\n{_drawn(chart)}\n{chart.caption}")


def _open(source: str, data: Path) -> Match:
    """A number is an id. A file of that name is ./7."""
    if not (source.isascii() and source.isdigit() and len(source) < 20):
        return read_record(Path(source), GAMES)
    with closing(Journal(data, read_only=True)) as journal:
        return match_of(journal.read(int(source)), GAMES)


def _moves(match: Match, names: list[str]) -> Iterator[str]:
    for number, move in enumerate(match.moves, 1):
        tellings = (
            match.game.presenter.tell(event, match.rules.view(state, None), names) for event, state in move.steps
        )
        if sentences := [str(telling.text) for telling in tellings if telling.text]:
            yield f"{number:4}  " + "\n      ".join(sentences)


def _result(match: Match, names: list[str]) -> str:
    if match.over:
        return f"Result: {match.verdict(names)}"
    waiting = "chance" if match.waiting == CHANCE else ", ".join(names[seat] for seat in match.waiting_seats)
    return f"Not finished: waiting for {waiting}."


def _drawn(chart: Chart) -> str:
    if not any(series.values for series in chart.series):
        return ""
    if chart.style == "bars":
        return _bar_table(chart)
    everything = [value for series in chart.series for value in series.values]
    lowest, highest = min(0, *everything), max(everything)
    rows = [[str(series.label), _sparkline(series.values, lowest, highest)] for series in chart.series]
    return columns(rows)


def _bar_table(chart: Chart) -> str:
    """A game's own picture, such as a building, is given by its name."""
    pictured = [picture.partition("/")[2].replace("_", " ") for picture in chart.pictures or [""] * len(chart.labels)]
    labels = [f"{label}: {name}" if name else str(label) for label, name in zip(chart.labels, pictured, strict=True)]
    figures = [
        tuple(map(int, series.values)) if all(value % 1 == 0 for value in series.values) else series.values
        for series in chart.series
    ]
    return columns([("", *(str(series.label) for series in chart.series)), *zip(labels, *figures, strict=True)])


def _sparkline(values: tuple[float, ...], lowest: float, highest: float) -> str:
    width = min(len(values), _LINE_WIDTH)
    picked = (values[round(place * (len(values) - 1) / max(1, width - 1))] for place in range(width))
    return "".join(_BLOCKS[round((value - lowest) / (highest - lowest or 1) * (len(_BLOCKS) - 1))] for value in picked)
