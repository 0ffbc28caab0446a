"""Asks for the diagrams of one page, and tells its author of the problems."""

import os
from collections.abc import Callable, Mapping
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import File

from .._protocol import Figure, Frame, Part, Problem, Reply, Request, Span, figures_of, sentence
from .._titles import references_in

log = get_plugin_logger("hexboard")


class PageText:
    """The Markdown of `file` as it is being converted."""

    def __init__(self, text: str, file: File | None, answer: Callable[[Request], Reply]) -> None:
        self._text = text
        self._file = file
        self._name = file.src_uri if file else "Markdown"
        self._answer = answer
        self._part = {"text": {"text": text, "file": self._name}, "syntax": "mkdocs"}

    def find(self) -> list[Span]:
        reply = self._answer({"parts": [self._part], "stage": "find"})
        return [figure["span"] for figure in figures_of(reply)]

    def draw(self, frames: Mapping[int, Frame]) -> list[Figure]:
        """The figures of the diagrams whose spans start at the keys of `frames`, in order.

        Each is followed by those of the references in its title.
        """
        only = [{"start": start, "as": frame} for start, frame in frames.items()]
        reply = self._answer({"parts": [self._part | {"only": only}]})
        parts = self._with_references_in_titles(only, figures_of(reply))
        if len(parts) > 1:
            reply = self._answer({"parts": parts})
        self._report(reply)
        return figures_of(reply)

    def _with_references_in_titles(self, only: list[Part], figures: list[Figure]) -> list[Part]:
        """The text is cut into several parts, so that each reference comes straight after its diagram."""
        parts: list[Part] = []
        picks = []
        for pick, figure in zip(only, figures, strict=True):
            picks.append(pick)
            if references := references_in(figure.get("title", "")):
                line = self._text.encode().count(b"\n", 0, pick["start"]) + 1
                parts.append(self._part | {"only": picks})
                parts += [
                    {"reference": {"text": text, "file": self._name, "line": line}} for text in references
                ]
                picks = []
        return [*parts, self._part | {"only": picks}]

    def _report(self, reply: Reply) -> None:
        errors = []
        # A mistake near no diagram comes once for each part of the text.
        for problem in {problem["report"]: problem for problem in reply["problems"]}.values():
            message = f"{self._place(problem)}: {sentence(problem)}"
            if problem["severity"] == "error":
                errors.append(message)
            elif problem["severity"] == "warning":
                log.warning(message)
            else:
                log.info(message)
        if reply["fatal"]:
            raise PluginError("\n".join(errors))

    def _place(self, problem: Problem) -> str:
        line = problem.get("line")
        if not line:
            return self._name
        if problem["file"] == self._name:
            line = self._authors_lines.get(line, line)
        return f"{problem['file']}:{line}"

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
