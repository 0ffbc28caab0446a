"""Attribute lists, such as `{ #opening .wide align=right }`, which give a diagram options."""

from dataclasses import dataclass, field

from markdown.extensions.attr_list import get_attrs

# The names that an image or a listing has for our options.
SYNONYMS = {"align": "float", "title": "caption"}


@dataclass
class Attributes:
    options: dict[str, str] = field(default_factory=dict)
    # Of each option.
    lines: dict[str, int] = field(default_factory=dict)
    classes: list[str] = field(default_factory=list)

    def add(self, attribute_list: str, line: int) -> None:
        """`attribute_list` is what stands between the braces."""
        for name, given in get_attrs(attribute_list):
            value = given or ""
            if name in (".", "class"):
                self.classes += [word for word in value.split() if word.lower() != "hexboard"]
                continue
            option = SYNONYMS.get(name, name)
            self.options[option] = value.removesuffix("px") if option == "width" else value
            self.lines[option] = line
