"""One request for a page, and its reply. The manual's page `plugins.md` describes both."""

import json
from typing import Any, Literal, TypeAlias, TypedDict

from hexboard._native import answer_page

Request: TypeAlias = dict[str, Any]
Part: TypeAlias = dict[str, Any]
# The HTML that a part asks for with `as`.
Frame: TypeAlias = Literal["block", "inline", "picture"]


class Problem(TypedDict, total=False):
    severity: Literal["error", "warning", "note"]
    code: str
    message: str
    hint: str | None
    file: str | None
    line: int | None
    part: int | None
    report: str


class Span(TypedDict):
    """In bytes of UTF-8."""

    start: int
    end: int


class Figure(TypedDict, total=False):
    span: Span
    html: str
    error: Problem
    file: str
    width: int
    alt: str
    hasSteps: bool
    needsScript: bool
    isReference: bool
    id: str
    float: Literal["inline", "left", "right", "center"]
    classes: list[str]
    caption: str
    title: str
    captionSpan: Span
    placeholders: dict[str, str]
    label: str
    pageWidth: str


class File(TypedDict, total=False):
    name: str
    text: str
    base64: str


class Reply(TypedDict):
    parts: list[list[Figure]]
    problems: list[Problem]
    fatal: bool
    strict: bool
    script: str | None
    files: list[File]
    imageDir: str | None
    read: list[str]


def answer(request: Request) -> Reply:
    reply: Reply = json.loads(answer_page(json.dumps(request)))
    return reply


def figures_of(reply: Reply) -> list[Figure]:
    return [figure for part in reply["parts"] for figure in part]


def sentence(problem: Problem) -> str:
    """The message and the hint, with no place."""
    hint = problem.get("hint")
    return f"{problem['message']} ({hint})" if hint else problem["message"]
