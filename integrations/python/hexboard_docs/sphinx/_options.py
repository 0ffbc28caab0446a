"""A directive's options, as Sphinx's authors write them."""

import difflib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from hexboard._problems import Problem

SPHINX_OPTIONS = ["align", "caption", "class", "figclass", "name"]
ALIGNMENTS = ["left", "center", "right"]
NUMBER = r"\d+(?:\.\d+)?"
# An image's scale is a percentage, with or without the sign. No page has room for our own scale of 10.
LEAST_BARE_PERCENTAGE = 10


class AnyOption(dict[str, Callable[[str], str]]):
    """Takes every name, since docutils drops a whole directive for one option that it does not know."""

    def __bool__(self) -> bool:
        return True

    def __missing__(self, name: str) -> Callable[[str], str]:
        return lambda value: value or ""


@dataclass
class Options:
    """Those that Sphinx acts on, and the diagram's `attributes`."""

    attributes: dict[str, str] = field(default_factory=dict)
    caption: str = ""
    name: str = ""
    classes: list[str] = field(default_factory=list)
    # A length on the page, such as 50%.
    width: str | None = None
    problems: list[Problem] = field(default_factory=list)


def sort_options(given: Mapping[str, str]) -> Options:
    options = Options()
    for name, value in given.items():
        if name == "caption":
            options.caption = value
        elif name == "name":
            options.name = value
        elif name in ("class", "figclass"):
            options.classes += value.split()
        elif name == "align" and value.lower() in ALIGNMENTS:
            options.attributes["float"] = value.lower()
        elif name == "align":
            hint = "give left, center or right"
            options.problems.append(Problem(f"`{value}` is not a valid `align`", hint, file=name))
        elif name == "width" and re.fullmatch(rf"{NUMBER} *(%|em|ex|cm|mm|in|pt|pc)", value):
            options.width = value.replace(" ", "")
        elif name == "width":
            options.attributes[name] = value.removesuffix("px").strip()
        elif name == "scale":
            options.attributes[name] = _scale(value)
        elif name == "strict":
            options.attributes[name] = value or "on"
        else:
            options.attributes[name] = value
    return options


def _scale(value: str) -> str:
    scale = re.fullmatch(rf"(?P<number>{NUMBER}) *(?P<sign>%?)", value)
    if scale and (scale["sign"] or float(scale["number"]) >= LEAST_BARE_PERCENTAGE):
        return str(float(scale["number"]) / 100)
    return value


def with_sphinx_suggestion(problem: Problem) -> Problem:
    """The renderer suggests only its own options in place of one that it does not know."""
    if problem.code == "unknown-key" and problem.file:
        for meant in difflib.get_close_matches(problem.file, SPHINX_OPTIONS, n=1, cutoff=0.75):
            problem.hint = f"did you mean `{meant}`?"
    return problem
