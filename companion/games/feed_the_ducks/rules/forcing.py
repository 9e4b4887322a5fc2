"""Wins that can be forced: a full search, so what it finds is proven."""

from companion.games.feed_the_ducks.rules.packed import SHIFTS, flock_size, successors


class Forcing:
    """Whether `seat` can force a win on a packed pond. Beyond one drop it holds only for two players."""

    def __init__(self, goals: tuple[int, ...], seat: int) -> None:
        self._shift, self._goal = SHIFTS[seat], goals[seat]
        self._rivals = [(SHIFTS[rival], goal) for rival, goal in enumerate(goals) if rival != seat]
        self.examined = 0

    def winning_drops(self, board: int, crumb: int | None, drops: int) -> list[int]:
        """The cells on which the seat, whose turn it is, wins within so many of its own drops."""
        return [cell for cell, after in self._options(board, crumb) if self._wins_after(after, cell, drops - 1)]

    def can_win(self, board: int, crumb: int | None, drops: int) -> bool:
        options = self._options(board, crumb)
        if any(flock_size(after >> self._shift) >= self._goal for _, after in options):
            return True
        return drops > 1 and any(self._wins_after(after, cell, drops - 1) for cell, after in options)

    def _wins_after(self, board: int, crumb: int, drops_left: int) -> bool:
        """The seat has just dropped. Where both flocks join at once, whoever dropped names themselves."""
        if self._is_whole(board):
            return True
        if drops_left == 0 or self._rival_is_whole(board):
            return False
        answers = self._options(board, crumb)
        answers.sort(key=lambda answer: flock_size(answer[1] >> self._shift))  # the likeliest defence first
        return all(
            not self._rival_is_whole(after) and (self._is_whole(after) or self.can_win(after, cell, drops_left))
            for cell, after in answers
        )

    def _is_whole(self, board: int) -> bool:
        return flock_size(board >> self._shift) >= self._goal

    def _rival_is_whole(self, board: int) -> bool:
        return any(flock_size(board >> shift) >= goal for shift, goal in self._rivals)

    def _options(self, board: int, crumb: int | None) -> list[tuple[int, int]]:
        options = successors(board, crumb)
        self.examined += len(options)
        return options
