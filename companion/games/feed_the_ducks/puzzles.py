"""Duck puzzles: White joins its flock in one, two or three drops. scripts/make_duck_puzzles.py writes the file."""

from pathlib import Path

import msgspec
from msgspec import Struct

from companion.core.game import Puzzle
from companion.core.text import plural

FILE = Path(__file__).with_name("puzzles.jsonl")


class Entry(Struct, frozen=True):
    id: str  # from the position, so that progress stays with it when the file is made again
    grade: int
    drops: int
    solution: str
    crumb: str
    white: str
    green: str

    @property
    def puzzle(self) -> Puzzle:
        task = plural("Join your flock in {n} drop", "Join your flock in {n} drops", self.drops)
        start = {"turn": 0, "crumb": self.crumb, "ducks": {"white": self.white.split(), "green": self.green.split()}}
        return Puzzle(self.id, self.grade, self.drops, task, start, f"drop {self.solution}")


PUZZLES = tuple(entry.puzzle for entry in msgspec.json.Decoder(Entry).decode_lines(FILE.read_bytes()))
