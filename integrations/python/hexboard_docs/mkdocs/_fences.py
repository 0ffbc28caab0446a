"""Fenced blocks, at any depth of admonitions, tabs, lists and quotes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

# An indent, with the markers of quotes, lists, definitions and footnotes.
MARKERS = r"(?:[ >]|[-*+:] |\d+[.)] |\[\^[^\]\n]+\]: )*"
OPENING = re.compile(
    rf"^(?P<prefix>{MARKERS})(?P<fence>`{{3,}}(?=[^`\n]*$)|~{{3,}})(?P<info>.*)", re.MULTILINE
)
LINE = re.compile(r"\n(?P<prefix>[ >]*)(?P<rest>.*)")
# As in `hexboard`, `hexboard {#a}` or `{#a .hexboard}`.
NAME_FIRST = re.compile(r"[ {.]*hexboard(?![^ ,{}])", re.IGNORECASE)
NAME_AS_CLASS = re.compile(r" *\{[^}]* \.hexboard(?![^ }])", re.IGNORECASE)


@dataclass
class Fence:
    # From the first character of the opening fence to the last of the closing one.
    start: int
    end: int
    # What follows the name, if this is a diagram. It is `None` for a listing.
    attribute_list: str | None
    # It is `None` if the fence is never closed.
    body: str | None
    is_nested: bool


def fences(text: str) -> Iterator[Fence]:
    at = 0
    while opening := OPENING.search(text, at):
        fence = _read(text, opening)
        at = fence.end
        yield fence


def _read(text: str, opening: re.Match[str]) -> Fence:
    column = len(opening["prefix"])
    attribute_list = _attribute_list(opening["info"])
    fence = Fence(opening.start("fence"), opening.end(), attribute_list, None, column > 0)
    body: list[str] = []
    for line in LINE.finditer(text, opening.end()):
        rest = line["rest"].rstrip()
        indent = len(line["prefix"])
        if attribute_list is None:
            is_closing = rest == opening["fence"] and indent == column
        else:
            # No diagram has a line like it, so CommonMark's looser rule does no harm.
            is_closing = rest.startswith(opening["fence"]) and not rest.strip("`~")
        if is_closing:
            fence.end = line.end()
            fence.body = "\n".join(body)
            break
        has_left_its_block = rest and indent < column
        if (
            has_left_its_block
            and attribute_list is None
            or OPENING.match(rest)
            and attribute_list is not None
        ):
            break
        body.append(line["prefix"][column:] + line["rest"])
    return fence


def _attribute_list(info: str) -> str | None:
    if name := NAME_FIRST.match(info):
        info = info[name.end() :]
    elif not NAME_AS_CLASS.match(info):
        return None
    return info.strip(" ,{:}")
