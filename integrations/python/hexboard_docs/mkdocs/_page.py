"""Asks for the diagrams of one page, and tells its author of the problems."""

import os
from collections.abc import Callable, Mapping
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.files import File

from .._protocol import Figure, Frame, Problem, Reply, Request, Span, sentence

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
        return [figure["span"] for part in reply["parts"] for figure in part]

    def draw(self, frames: Mapping[int, Frame]) -> list[Figure]:
        """The figures of the diagrams whose spans start at the keys of `frames`, in order."""
        only = [{"start": start, "as": frame} for start, frame in frames.items()]
        reply = self._answer({"parts": [self._part | {"only": only}]})
        self._report(reply)
        [figures] = reply["parts"]
        return figures

    def _report(self, reply: Reply) -> None:
        errors = []
        for problem in reply["problems"]:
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
