"""Draws diagrams of the board game Hex from HexWiki's markup, from game records or from arrays.

>>> to_svg('<hexboard size="5x5" contents="R 1:c3 B 2:d4"/>', orientation="diamond")[:4]
'<svg'

Options are those of a tag, with `_` for `-`.
"""

from ._board import Board, Spot
from ._diagram import Diagram, parse, render, to_png, to_svg
from ._game import Game
from ._moves import Details, Fork, Move
from ._problems import DiagramWarning, Error

__all__ = [
    "Board",
    "Details",
    "Diagram",
    "DiagramWarning",
    "Error",
    "Fork",
    "Game",
    "Move",
    "Spot",
    "parse",
    "render",
    "to_png",
    "to_svg",
]
