"""Reading and drawing."""

import os
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from . import _native
from ._board import Board
from ._game import Game
from ._options import Written, written
from ._problems import DiagramWarning

Format = Literal["svg", "png", "pdf", "gif", "html", "json", "tag", "text", "sgf", "hexworld"]
Source = str | bytes | os.PathLike[str]


class _Input(NamedTuple):
    """All that a diagram is read from."""

    text: str
    file_name: str | None
    options: Written


class Diagram:
    """A diagram that has been read. In a notebook it shows itself. It comes from `parse`."""

    def __init__(self, source: Source, options: Mapping[str, object]) -> None:
        self._input = _input(source, options)
        self._native = _native.Diagram(*self._input)
        # Later options come with limits of their own, which would otherwise be the usual ones.
        self._limits = {name: value for name, value in options.items() if name.startswith("max_")}

    @property
    def board(self) -> Board:
        """A copy of its position."""
        return Board._of(self._native.grid())

    @property
    def game(self) -> Game | None:
        """Its game along the line shown, if it has one."""
        native = self._native.game()
        return Game(native) if native else None

    @property
    def warnings(self) -> list[DiagramWarning]:
        """The mistakes that were skipped in reading it."""
        return self._native.warnings()

    @property
    def id(self) -> str | None:
        return self._native.id()

    @property
    def caption(self) -> str | None:
        return self._native.caption()

    @property
    def alt(self) -> str:
        """The option `alt`, or else the position in words."""
        return self._native.alt()

    def to_svg(self, **options: object) -> str:
        return self._render("svg", options).decode()

    def to_png(self, **options: object) -> bytes:
        return self._render("png", options)

    def render(self, format: Format, **options: object) -> bytes:
        return self._render(format, options)

    def save(self, path: str | os.PathLike[str], **options: object) -> None:
        """Writes it in the format that the file's extension names."""
        file = Path(path)
        file.write_bytes(self._render(file.suffix.removeprefix("."), options))

    def link(self, base: str, format: Format = "png") -> str:
        """Its address at the service that `base` names."""
        return self._native.link(base, format)

    def __repr__(self) -> str:
        return f"<hexboard.Diagram: {self.alt}>"

    def __str__(self) -> str:
        return self._render("text", {}).decode()

    def _repr_svg_(self) -> str:
        return self._render("svg", {}).decode()

    def _repr_html_(self) -> str | None:
        """A notebook prefers this to the SVG, so only a diagram with steps has it."""
        html = _native.steps_html(self._input.text, self._input.options)
        # JupyterLab would otherwise take the arrow keys and Enter for itself.
        return html and f'<div data-lm-suppress-shortcuts="true">{html}</div>'

    def _render(self, format: str, options: Mapping[str, object]) -> bytes:
        data, mistakes = self._native.render(format, written({**self._limits, **options}))
        # `parse` has told of those that reading met.
        told = {str(mistake) for mistake in self.warnings}
        _warn(mistake for mistake in mistakes if str(mistake) not in told)
        return data


def parse(source: Source = "", **options: object) -> Diagram:
    """Reads the one diagram in `source`. The options beat those in the source, and the diagram keeps them."""
    diagram = Diagram(source, options)
    _warn(diagram.warnings, calls_between=0)
    return diagram


def to_svg(source: Source | Board = "", **options: object) -> str:
    """Draws the one diagram in `source` as SVG."""
    return _render(source, "svg", options).decode()


def to_png(source: Source | Board = "", **options: object) -> bytes:
    """Draws the one diagram in `source` as PNG."""
    return _render(source, "png", options)


def render(source: Source | Board, format: Format, **options: object) -> bytes:
    """Writes the one diagram in `source` in any format."""
    return _render(source, format, options)


def _input(source: Source, options: Mapping[str, object]) -> _Input:
    if isinstance(source, os.PathLike):
        text = _native.decode(Path(source).read_bytes())
        return _Input(text, os.fspath(source), written(options))
    text = _native.decode(source) if isinstance(source, bytes) else source
    return _Input(text, None, written(options))


def _render(source: Source | Board, format: str, options: Mapping[str, object]) -> bytes:
    if isinstance(source, Board):
        data, mistakes = _native.Diagram.of_grid(source._grid).render(format, written(options))
    else:
        data, mistakes = _native.Diagram(*_input(source, options)).render(format, [])
    _warn(mistakes)
    return data


def _warn(mistakes: Iterable[DiagramWarning], calls_between: int = 1) -> None:
    """Points at the line that called the public function, `calls_between` calls away from this one."""
    for mistake in mistakes:
        warnings.warn(mistake, stacklevel=3 + calls_between)
