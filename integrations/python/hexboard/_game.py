"""A game's tree, which is walked one line at a time."""

from collections.abc import Iterable

from . import _native
from ._board import Board
from ._moves import Details, Fork, Move
from ._problems import Error


class Game:
    """A game along one of its lines. It comes from `Diagram.game`."""

    def __init__(self, native: _native.Game) -> None:
        self._native = native

    @property
    def moves(self) -> list[Move]:
        """The moves of the line, up to any that is illegal."""
        return self._native.moves()

    @property
    def forks(self) -> list[Fork]:
        """The forks along the line, in order."""
        return self._native.forks()

    @property
    def details(self) -> Details:
        return self._native.details()

    def with_variation(self, branches: Iterable[int]) -> "Game":
        """The same game along the line that takes these branches at its forks, from 1.

        Where they run out, or where a fork has no such branch, it takes the first.
        """
        numbers = list(branches)
        if any(number < 1 for number in numbers):
            raise Error(f"{numbers} is not a variation", "branches count from 1")
        return Game(self._native.with_variation(numbers))

    def position(self, moves: int) -> Board:
        """The board after that many moves: 0 gives the start, and any number past the last move the end."""
        if moves < 0:
            raise Error(f"there is no position after {moves} moves", "0 gives the start")
        return Board._of(self._native.position(moves))

    def __repr__(self) -> str:
        return f"<hexboard.Game: {' '.join(move.action for move in self.moves)}>"
