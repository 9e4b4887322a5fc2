"""Changes that are saved together or not at all."""

from dataclasses import dataclass, field

from companion.storage.saves import Save


@dataclass
class Batch:
    games: dict[int, tuple[Save, int]] = field(default_factory=dict)  # with how many of its actions are there already
    deleted: set[int] = field(default_factory=set)
    memory: dict[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.games or self.deleted or self.memory)

    def write(self, save: Save, stored: int) -> None:
        if save.id in self.games:
            stored = min(stored, self.games[save.id][1])
        self.games[save.id] = (save, stored)

    def delete(self, id: int) -> None:
        self.games.pop(id, None)
        self.deleted.add(id)

    def followed_by(self, later: "Batch") -> "Batch":
        both = Batch(dict(self.games), set(self.deleted), self.memory | later.memory)
        for id in later.deleted:
            both.delete(id)
        for save, stored in later.games.values():
            both.write(save, stored)
        return both
