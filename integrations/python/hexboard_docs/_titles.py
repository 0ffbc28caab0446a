"""The references in a diagram's title, where the core leaves all tags as text."""

import re
from collections.abc import Callable

# The core writes `<` in this way only for the author's own prose, and neither for code nor for a player's name.
TAG = re.compile(r"&lt;hexref(?P<attributes>(?: [^>]*)?)>(?P<words>[^`]*?)&lt;/hexref>", re.IGNORECASE)


def references_in(title: str) -> list[str]:
    """Each as a role would hold it."""
    return [_as_role(tag) for tag in TAG.finditer(title)]


def replace_references(title: str, replacement: Callable[[str], str]) -> str:
    """`replacement` is given each reference as a role would hold it."""
    return TAG.sub(lambda tag: replacement(_as_role(tag)), title)


def _as_role(tag: re.Match[str]) -> str:
    return f"{tag['words']} <{tag['attributes']}>" if tag["attributes"] else tag["words"]
