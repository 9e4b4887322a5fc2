"""A short run of the evening's state machine. `python -m benchmarks.evening` is the long one, and shrinks."""

from hypothesis import Phase, settings

from tests.support.evening import Evening

TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=30, stateful_step_count=25, derandomize=True, deadline=None, database=None, phases=[Phase.generate]
)
