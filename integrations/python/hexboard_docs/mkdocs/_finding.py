"""Finds the tags and `hexboard` fences in a page's Markdown.

Only Python-Markdown can tell an indented listing from the body of an admonition, tab or list. So these are found
at any indent, and those that turn out to be in a listing are put back.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

from hexboard._native import Figures
from hexboard._problems import Problem

from .._html import HTML_COMMENT
from .._site import OWN_TEXT
from ._attributes import Attributes
from ._fences import Fence, fences

QUOTE_MARKERS = re.compile(r"^ *>[ >]*", re.MULTILINE)
# Where a tag is mere text, besides the places that HTML has.
NOT_PROSE = re.compile(
    r"""
    \\[\\`<]                                                          # an escape
    | (?<!`)(?P<ticks>`+)(?!`) (?:(?!\n\ *\n).)+? (?<!`)(?P=ticks)(?!`)  # a code span
    | !\[[^\]\n]*                                                     # an image's text
    | \]\([^)\n]*\)                                                   # a link's address and title
    | ^\ {0,3}\[[^\]^\n][^\]\n]*\]:\ +\S+\ +["'(][^\n]*               # a reference with a title
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
# As the extension attr_list has it: straight after an image, or alone on the line after a paragraph.
ATTRIBUTE_LIST = re.compile(
    r"(?P<next_line>\ *\n[ >]*)?\{:?(?P<list>(?![{%])[^}\n]*)\}(?(next_line)(?=\ *$))", re.MULTILINE
)


@dataclass
class Found:
    """A diagram, or with no `source` a slip such as a misspelt tag, which replaces no text."""

    start: int
    end: int
    line: int
    source: str | None = None
    source_line: int = 0
    # Whether it is a fence at the margin, which ends any paragraph.
    is_block: bool = False
    attributes: Attributes = field(default_factory=Attributes)
    problems: list[Problem] = field(default_factory=list)


class Lines:
    """Turns offsets in a text into lines, which count from 1, and back."""

    def __init__(self, text: str) -> None:
        self._starts = [0, *(end.end() for end in re.finditer("\n", text))]

    def line_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def start_of(self, line: int) -> int:
        return self._starts[line - 1]


def find(text: str, scratch: Figures) -> list[Found]:
    """In order. `scratch` serves to find the tags, and its pictures are not used."""
    lines = Lines(text)
    all_fences = list(fences(text))
    # A line of a tag may start with the tag's own `>`, so a quote's markers go only in a quote.
    unquoted = "\n\n".join(map(_unquoted, _without(all_fences, text).split("\n\n")))
    prose = NOT_PROSE.sub(lambda other: re.sub("[<>]", " ", other[0]), unquoted)
    comments = [range(*comment.span()) for comment in HTML_COMMENT.finditer(prose)]

    all_found = list(_tags(prose, unquoted, lines, scratch))
    for fence in all_fences:
        if fence.attribute_list is not None and not any(fence.start in comment for comment in comments):
            all_found.append(_of_fence(fence, fence.attribute_list, lines))
    all_found.sort(key=lambda found: found.start)

    for found in all_found:
        attribute_list = ATTRIBUTE_LIST.match(text, found.end)
        if attribute_list and found.source is not None:
            found.end = attribute_list.end()
            found.attributes.add(attribute_list["list"], lines.line_at(found.end))
    return all_found


def _of_fence(fence: Fence, attribute_list: str, lines: Lines) -> Found:
    line = lines.line_at(fence.start)
    if fence.body is None:
        problem = Problem("this fence is never closed", "end it with a fence like the first")
        return Found(fence.start, fence.start, line, problems=[problem])
    found = Found(fence.start, fence.end, line, fence.body, line + 1, is_block=not fence.is_nested)
    found.attributes.add(attribute_list, line)
    return found


def _without(all_fences: list[Fence], text: str) -> str:
    pieces = []
    at = 0
    for fence in all_fences:
        if fence.body is not None:
            pieces += [text[at : fence.start], _blank(text[fence.start : fence.end])]
            at = fence.end
    return "".join([*pieces, text[at:]])


def _tags(prose: str, unquoted: str, lines: Lines, scratch: Figures) -> Iterator[Found]:
    """They are found in `prose`, and their text is taken from `unquoted`, which has the same offsets."""
    for span, figure in scratch.draw_all(prose, False):
        if span is None:
            for problem in figure.problems:
                line = problem.line or 1
                start = lines.start_of(line) + (problem.column or 1) - 1
                yield Found(start, start, line, problems=[problem])
            continue
        start, end = span
        line = lines.line_at(start)
        found = Found(start, end, line, unquoted[start:end], line)
        # Drawing the tag alone will not see what follows it, such as attributes after an early `>`.
        found.problems = [problem for problem in figure.problems if _is_after(problem, end, lines)]
        yield found


def _unquoted(paragraph: str) -> str:
    """With spaces for the markers, from the first line that starts a quote."""
    for marker in QUOTE_MARKERS.finditer(paragraph):
        before = paragraph[: marker.start()]
        is_in_a_tag = before.lower().rfind("<hex") > before.rfind(">")
        if not is_in_a_tag:
            return before + QUOTE_MARKERS.sub(lambda markers: _blank(markers[0]), paragraph[marker.start() :])
    return paragraph


def _is_after(problem: Problem, offset: int, lines: Lines) -> bool:
    if problem.file != OWN_TEXT or not problem.line or not problem.column:
        return False
    return lines.start_of(problem.line) + problem.column > offset


def _blank(text: str) -> str:
    """With the same offsets and lines."""
    return re.sub(".", " ", text)
