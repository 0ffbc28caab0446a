"""Draws what was found in one page, and tells its author of the problems."""

import os
from difflib import SequenceMatcher
from enum import Enum, auto
from functools import cached_property
from html import escape
from pathlib import Path

from hexboard import Error
from hexboard._native import Figure, Figures
from hexboard._problems import Problem
from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import File

from .._html import boxed
from .._site import OWN_TEXT, Site
from ._finding import Found, find

log = get_plugin_logger("hexboard")


class Position(Enum):
    ALONE = auto()
    """It has a paragraph to itself."""
    IN_A_FIGURE = auto()
    """The author has put a figure round it, with Markdown's own means."""
    IN_TEXT = auto()


class PageFigures:
    def __init__(self, site: Site, figures: Figures, file: File | None, folder: Path) -> None:
        self.ids: set[str] = set()
        self._site = site
        self._figures = figures
        self._file = file
        self._folder = folder
        self._text = ""

    def find(self, text: str) -> list[Found]:
        self._text = text
        return find(text, Figures.in_files(self._site.settings, "svg", ""))

    def html(self, found: Found, position: Position) -> str:
        """What stands in place of `found`. It can extend those that were asked for before it."""
        for problem in found.problems:
            self._report(problem, found.line)
        if found.source is None:
            return ""

        figure = self._draw(found, found.source)
        self._site.store(self._figures, self._folder)
        if figure.error:
            return figure.inline_html()
        if figure.id:
            self.ids.add(figure.id)
        html = _framed(figure, position)
        classes = escape(" ".join(["hexboard", *found.attributes.classes]))
        return html.replace('class="hexboard"', f'class="{classes}"', 1)

    def _draw(self, found: Found, source: str) -> Figure:
        figure = self._figures.draw(source, list(found.attributes.options.items()))
        for problem in figure.problems:
            if problem.file in found.attributes.options:
                self._report(problem, found.attributes.lines[problem.file])
            elif problem.file == OWN_TEXT and problem.line:
                self._report(problem, found.source_line + problem.line - 1)
            else:
                self._report(problem, found.line)
        return figure

    def _report(self, problem: Problem, line: int) -> None:
        """`line` counts from 1 in the text that Markdown was given."""
        if problem.file and problem.line and os.path.isfile(problem.file):
            place = f"{problem.file}:{problem.line}"
        else:
            name = self._file.src_uri if self._file else "Markdown"
            place = f"{name}:{self._authors_lines.get(line, line)}"
        message = f"{place}: {problem.sentence}"
        if self._site.is_strict or isinstance(problem, Error):
            raise PluginError(message)
        log.warning(message)

    @cached_property
    def _authors_lines(self) -> dict[int, int]:
        """For each line of the text, its line in the file, from before front matter was cut and snippets put in."""
        path = self._file.abs_src_path if self._file else None
        if not path or not os.path.isfile(path):
            return {}
        written = _words_by_line(Path(path).read_text("utf-8-sig"))
        matcher = SequenceMatcher(None, written, _words_by_line(self._text), autojunk=False)
        lines = {}
        for _, written_start, written_end, start, end in matcher.get_opcodes():
            last = max(written_start, written_end - 1)
            for offset in range(end - start):
                lines[start + offset + 1] = min(written_start + offset, last) + 1
        return lines


def _words_by_line(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.split("\n")]


def _framed(figure: Figure, position: Position) -> str:
    if position is Position.ALONE:
        return figure.block_html()
    if position is Position.IN_A_FIGURE and not figure.caption and not figure.float:
        anchor = f' id="{escape(figure.id)}"' if figure.id else ""
        return f'<span class="hexboard"{anchor}>{boxed(figure)}</span>'
    return figure.inline_html()
