"""The Markdown extension. It sets each diagram aside before a page is parsed, and draws it afterwards."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape, unescape
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE, AtomicString

from ._finding import Found
from ._page import PageFigures, Position

# After snippets and the clearing of white space, and before the fences of Markdown and of SuperFences.
BEFORE_FENCES = 27
BEFORE_HIGHLIGHTING = 35
# After attribute lists and captions, and before the table of contents.
AFTER_ATTRIBUTES = 6


@dataclass
class SetAside:
    found: Found
    # All that its placeholder replaces, and the column at which that starts.
    text: str
    column: int


class Conversion:
    """The diagrams in the text that is being converted, by their index in Markdown's stash of raw HTML."""

    def __init__(self) -> None:
        self.page: PageFigures | None = None
        self.diagrams: dict[int, SetAside] = {}


class HexboardExtension(Extension):
    def __init__(self, start_page: Callable[[Markdown], PageFigures]) -> None:
        super().__init__()
        self._start_page = start_page

    def extendMarkdown(self, md: Markdown) -> None:
        conversion = Conversion()
        md.preprocessors.register(Finder(md, conversion, self._start_page), "hexboard", BEFORE_FENCES)
        md.treeprocessors.register(ListingRestorer(md, conversion), "hexboard-listings", BEFORE_HIGHLIGHTING)
        md.treeprocessors.register(Drawer(md, conversion), "hexboard", AFTER_ATTRIBUTES)


class Finder(Preprocessor):
    """Puts a placeholder in place of each diagram."""

    def __init__(self, md: Markdown, conversion: Conversion, start_page: Callable[[Markdown], PageFigures]):
        super().__init__(md)
        self._conversion = conversion
        self._start_page = start_page

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        self._conversion.diagrams = {}
        if "hex" not in text.lower():
            return lines
        self._conversion.page = self._start_page(self.md)
        pieces = []
        at = 0
        for found in self._conversion.page.find(text):
            replaced = text[found.start : found.end]
            column = found.start - text.rfind("\n", 0, found.start) - 1
            self._conversion.diagrams[self.md.htmlStash.html_counter] = SetAside(found, replaced, column)
            placeholder = self.md.htmlStash.store(escape(replaced))
            pieces += [text[at : found.start], f"\n{placeholder}\n" if found.is_block else placeholder]
            at = found.end
        return "".join([*pieces, text[at:]]).split("\n")


class ListingRestorer(Treeprocessor):
    """Gives an indented listing its text back."""

    def __init__(self, md: Markdown, conversion: Conversion) -> None:
        super().__init__(md)
        self._conversion = conversion

    def run(self, root: Element) -> None:
        for code in root.iter("code"):
            if code.text and HTML_PLACEHOLDER_RE.search(code.text):
                code.text = AtomicString("\n".join(map(self._restored, code.text.split("\n"))))

    def _restored(self, line: str) -> str:
        diagrams = self._conversion.diagrams
        restored = ""
        at = 0
        for placeholder in HTML_PLACEHOLDER_RE.finditer(line):
            if diagram := diagrams.pop(int(placeholder[1]), None):
                restored += line[at : placeholder.start()]
                # Its later lines lose the indent that Markdown has taken from its first.
                _, _, before = restored.rpartition("\n")
                indent = max(0, diagram.column - len(unescape(before)))
                restored += escape(re.sub(rf"\n[ >]{{0,{indent}}}", "\n", diagram.text), quote=False)
                at = placeholder.end()
        return restored + line[at:]


class Drawer(Treeprocessor):
    """Draws the diagrams that are left, in the order in which they were written."""

    def __init__(self, md: Markdown, conversion: Conversion) -> None:
        super().__init__(md)
        self._conversion = conversion

    def run(self, root: Element) -> None:
        page = self._conversion.page
        if page is None or not self._conversion.diagrams:
            return
        positions = _positions(root)
        for index, diagram in self._conversion.diagrams.items():
            position = positions.get(index, Position.IN_TEXT)
            self.md.htmlStash.rawHtmlBlocks[index] = page.html(diagram.found, position)
        self._conversion.diagrams = {}


def _positions(root: Element) -> dict[int, Position]:
    """Of the placeholders that are all of an element's text."""
    positions = {}
    for parent in root.iter():
        for element in parent:
            placeholder = HTML_PLACEHOLDER_RE.fullmatch((element.text or "").strip())
            if not placeholder:
                continue
            if "figure" in (parent.tag, element.tag) and element.tag != "figcaption":
                positions[int(placeholder[1])] = Position.IN_A_FIGURE
            elif element.tag == "p" and not element.attrib and len(element) == 0:
                positions[int(placeholder[1])] = Position.ALONE
    return positions
