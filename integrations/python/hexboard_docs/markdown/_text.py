"""Asks for the diagrams of one page, and tells its author of the problems."""

import logging
import posixpath
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import cached_property

from .._protocol import Figure, Frame, Part, Problem, Reply, Span, figures_of, sentence
from .._site import store_for_the_web
from .._titles import references_in
from ._hosts import Page

LEVELS = {"error": logging.ERROR, "warning": logging.WARNING, "note": logging.INFO}


class PageText:
    """The Markdown of `page` as it is being converted."""

    def __init__(self, text: str, page: Page, options: Mapping[str, object]) -> None:
        self._text = text
        self._page = page
        self._name = page.name
        self._part = {"text": {"text": text, "file": self._name}, "syntax": "mkdocs"}
        self._site = page.site(options)
        self._pictures = self._site.picture_folder([page.output, page.docs, page.folder], "hexboard")
        path = page.docs / page.name
        self._request = {
            # A plugin can make a page whose folder is not on the disk.
            "page": str(path if path.parent.is_dir() else page.docs / path.name),
            "imageUrl": posixpath.relpath(f"/{self._pictures}", f"/{page.base}") + "/",
            "noFiles": not page.may_name_files,
        }

    def _answer(self, parts: list[Part], stage: str = "draw") -> Reply:
        return self._site.answer(self._request | {"parts": parts, "stage": stage})

    def find(self) -> list[Span]:
        reply = self._answer([self._part], "find")
        return [figure["span"] for figure in figures_of(reply)]

    def draw(self, frames: Mapping[int, Frame]) -> tuple[list[Figure], str]:
        """The figures of the diagrams whose spans start at the keys of `frames`, and the HTML to end with.

        Each figure is followed by those of the references in its title.
        """
        only = [{"start": start, "as": frame} for start, frame in frames.items()]
        reply = self._answer([self._part | {"only": only}])
        parts = self._with_references_in_titles(only, figures_of(reply))
        if len(parts) > 1:
            reply = self._answer(parts)
        store_for_the_web(reply, self._page.output / self._pictures)
        self._report(reply, self._page.keep(reply, self._pictures))
        return figures_of(reply), self._page.ending(reply)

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

    def _report(self, reply: Reply, hosts_warnings: list[str]) -> None:
        # A mistake near no diagram comes once for each part of the text.
        problems = {problem["report"]: problem for problem in reply["problems"]}.values()
        messages = [(LEVELS[each["severity"]], f"{self._place(each)}: {sentence(each)}") for each in problems]
        messages += [(logging.WARNING, f"{self._name}: {warning}") for warning in hosts_warnings]
        is_strict = reply["strict"] or self._page.is_strict
        least_fatal = logging.WARNING if is_strict else logging.ERROR
        for level, message in messages:
            if level < least_fatal:
                self._page.tell(level, message)
        if errors := [message for level, message in messages if level >= least_fatal]:
            raise self._page.failure("\n".join(errors))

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
        path = self._page.path
        if not path or not path.is_file():
            return {}
        written = _words_by_line(path.read_text("utf-8-sig"))
        matcher = SequenceMatcher(None, written, _words_by_line(self._text), autojunk=False)
        lines = {}
        for _, written_start, written_end, start, end in matcher.get_opcodes():
            last = max(written_start, written_end - 1)
            for offset in range(end - start):
                lines[start + offset + 1] = min(written_start + offset, last) + 1
        return lines


def _words_by_line(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.split("\n")]
