"""Plays long evenings of joining, renaming, merging, games, cups, backups and restarts against a plain model."""

import click
import hypothesis
from hypothesis.stateful import run_state_machine_as_test

from tests.support.evening import Evening

STEPS = 80


@click.command(help=__doc__)
@click.option("--evenings", default=500, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(evenings: int, seed: int) -> None:
    settings = hypothesis.settings(max_examples=evenings, stateful_step_count=STEPS, deadline=None, database=None)
    run_state_machine_as_test(hypothesis.seed(seed)(Evening), settings=settings)
    click.echo(f"The table agreed with the model after each of up to {STEPS} steps of {evenings} evenings.")


if __name__ == "__main__":
    main()
