"""The plain values that a game is made of. The native module fills their fields in this order."""

from dataclasses import dataclass
from typing import Literal

Player = Literal["red", "blue"]
Quality = Literal["!", "!!", "?", "??", "!?", "?!"]


@dataclass(frozen=True)
class Move:
    """One move of a game."""

    player: Player
    action: str
    """The name of its cell, or "swap", "swap-sides", "pass" or "other"."""
    number: int
    """The number that it goes by. Markup can start from any."""
    comment: str | None
    quality: Quality | None
    """How good its author thinks it."""


@dataclass(frozen=True)
class Fork:
    """A place on a game's line where other lines part from it."""

    moves_before: int
    """How many of the line's moves come before it."""
    choices: list[Move | None]
    """The first move of each branch, with the main line's first. A record can have a branch with no move."""
    chosen: int
    """The branch that the line takes, from 1, as `variation` counts."""


@dataclass(frozen=True)
class Details:
    """What a record says about its game, as it is written there."""

    red: str | None
    blue: str | None
    result: str | None
    event: str | None
    date: str | None
    comment: str | None
    """About the game as a whole, and about the position that it starts from."""
