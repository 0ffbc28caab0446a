"""A position that is built or inspected in code."""

from collections.abc import Iterator
from typing import Literal

from . import _native
from ._moves import Player

Shape = Literal["rhombus", "y", "hexagon"]


class Spot:
    """What one cell of a board holds. Setting an attribute changes the board."""

    __slots__ = ("_cell", "_grid")

    def __init__(self, grid: _native.Grid, cell: str) -> None:
        self._grid = grid
        self._cell = cell

    @property
    def stone(self) -> Player | None:
        """By the colours of the markup, whichever colours are drawn."""
        return self._grid.stone(self._cell)

    @stone.setter
    def stone(self, player: Player | None) -> None:
        self._grid.set_stone(self._cell, player)

    @property
    def label(self) -> str | None:
        """As in markup: "12", "A", "*", "triangle" or "[x_1]"."""
        return self._grid.label(self._cell)

    @label.setter
    def label(self, label: str | int | None) -> None:
        self._grid.set_label(self._cell, None if label is None else str(label))

    @property
    def shade(self) -> str | None:
        """A colour's name, or "#rrggbb"."""
        return self._grid.shade(self._cell)

    @shade.setter
    def shade(self, shade: str | None) -> None:
        self._grid.set_shade(self._cell, shade)

    @property
    def hidden(self) -> bool:
        """Whether the cell is left out of the picture."""
        return self._grid.is_hidden(self._cell)

    @hidden.setter
    def hidden(self, is_hidden: bool) -> None:
        self._grid.set_hidden(self._cell, is_hidden)

    @property
    def value(self) -> float | None:
        """Its number in a heat map."""
        return self._grid.value(self._cell)

    @value.setter
    def value(self, number: float) -> None:
        self._grid.set_value(self._cell, number)

    def __repr__(self) -> str:
        held = {name: getattr(self, name) for name in ("stone", "label", "shade", "value")}
        shown = "".join(f" {name}={value!r}" for name, value in held.items() if value is not None)
        return f"<hexboard.Spot {self._cell}{shown}>"


class Board:
    """A position, which need not be a legal one. `board["c3"]` is a cell, and iterating gives their names."""

    def __init__(self, rows: int, cols: int | None = None, *, shape: Shape = "rhombus") -> None:
        self._grid = _native.Grid(rows, rows if cols is None else cols, shape)

    @classmethod
    def _of(cls, grid: _native.Grid) -> "Board":
        board = cls.__new__(cls)
        board._grid = grid
        return board

    @property
    def rows(self) -> int:
        return self._grid.rows()

    @property
    def cols(self) -> int:
        return self._grid.cols()

    @property
    def shape(self) -> Shape:
        return self._grid.shape()

    def copy(self) -> "Board":
        return Board._of(self._grid.copy())

    def __copy__(self) -> "Board":
        return self.copy()

    def __deepcopy__(self, copied: object) -> "Board":
        return self.copy()

    def __getitem__(self, cell: str) -> Spot:
        # Fails at once for a cell that is off the board.
        self._grid.stone(cell)
        return Spot(self._grid, cell)

    def __iter__(self) -> Iterator[str]:
        return iter(self._grid.cells())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._grid == other._grid

    def __repr__(self) -> str:
        return f"<hexboard.Board {self.rows}x{self.cols} {self.shape}>"

    def __str__(self) -> str:
        return self._drawn("text")

    def _repr_svg_(self) -> str:
        return self._drawn("svg")

    def _drawn(self, format: str) -> str:
        data, _ = _native.Diagram.of_grid(self._grid).render(format, [])
        return data.decode()
