"""Sets each diagram aside before Markdown parses a page, and draws it afterwards."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from html import escape, unescape
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE, AtomicString

from .._html import boxed
from .._protocol import Figure, Frame
from .._titles import replace_references
from ._text import PageText

# After snippets and the clearing of white space, and before the fences of Markdown and of SuperFences.
BEFORE_FENCES = 27
BEFORE_HIGHLIGHTING = 35
# After attribute lists and captions, and before the table of contents.
AFTER_ATTRIBUTES = 6
# These give a title its markup, and make its links relative. Older versions lack the last.
TITLE_PROCESSORS = ["inline", "relpath", "unescape"]
HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}

StartText = Callable[[str], PageText]


class Position(Enum):
    ALONE = auto()
    """It has a paragraph to itself."""
    IN_A_FIGURE = auto()
    """The author has put a figure round it, with Markdown's own means."""
    IN_A_HEADING = auto()
    IN_TEXT = auto()


@dataclass
class SetAside:
    # In bytes, by which the core knows it.
    start: int
    # All that its placeholder replaces, and the column at which that starts.
    text: str
    column: int


class Conversion:
    """The diagrams in the text that is being converted, by their index in Markdown's stash of raw HTML."""

    def __init__(self) -> None:
        self.page: PageText | None = None
        self.diagrams: dict[int, SetAside] = {}


def register(md: Markdown, start_text: StartText) -> None:
    conversion = Conversion()
    md.preprocessors.register(Finder(md, conversion, start_text), "hexboard", BEFORE_FENCES)
    md.treeprocessors.register(ListingRestorer(md, conversion), "hexboard-listings", BEFORE_HIGHLIGHTING)
    md.treeprocessors.register(Drawer(md, conversion), "hexboard", AFTER_ATTRIBUTES)


class Finder(Preprocessor):
    """Puts a placeholder in place of each diagram."""

    def __init__(self, md: Markdown, conversion: Conversion, start_text: StartText):
        super().__init__(md)
        self._conversion = conversion
        self._start_text = start_text

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        self._conversion.page = None
        self._conversion.diagrams = {}
        if "hex" not in text.lower():
            return lines
        self._conversion.page = self._start_text(text)
        data = text.encode()
        pieces = []
        at = 0
        for span in self._conversion.page.find():
            start = span["start"]
            # A reference in the braces after a tag is part of that diagram's title.
            if start < at:
                continue
            line_start = data.rfind(b"\n", 0, start) + 1
            column = len(data[line_start:start].decode())
            diagram = SetAside(start, data[start : span["end"]].decode(), column)
            pieces += [data[at:start].decode(), self._placeholder(diagram)]
            at = span["end"]
        return "".join([*pieces, data[at:].decode()]).split("\n")

    def _placeholder(self, diagram: SetAside) -> str:
        self._conversion.diagrams[self.md.htmlStash.html_counter] = diagram
        placeholder = self.md.htmlStash.store(escape(diagram.text))
        # A fence at the margin ends any paragraph.
        is_block = diagram.column == 0 and diagram.text.startswith(("`", "~"))
        return f"\n{placeholder}\n" if is_block else placeholder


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
        if page is None:
            return
        diagrams = self._conversion.diagrams
        self._conversion.page = None
        self._conversion.diagrams = {}

        positions = _positions(root)
        frames: dict[int, Frame] = {}
        for index, diagram in diagrams.items():
            frames[diagram.start] = "block" if positions.get(index) is Position.ALONE else "inline"
        drawn, ending = page.draw(frames)
        if ending:
            # Markdown drops the paragraph round a script or a style.
            SubElement(root, "p").text = self.md.htmlStash.store(ending)
        figures = iter(drawn)
        for index in diagrams:
            figure = next(figures)
            html = self._with_title(figure, figures)
            if figure.get("isReference"):
                is_stone = "width" in figure
                if is_stone and positions.get(index) is Position.IN_A_HEADING:
                    # The table of contents, the anchor and the page's title keep only a heading's text.
                    html += f"<span hidden>{escape(figure['alt'])}</span>"
            elif positions.get(index) is Position.IN_A_FIGURE and "float" not in figure:
                html = boxed(html, "auto")
            self.md.htmlStash.rawHtmlBlocks[index] = html

    def _with_title(self, figure: Figure, later: Iterator[Figure]) -> str:
        """The figures of the title's references are taken from `later`."""
        span = figure.get("captionSpan")
        if span is None:
            return figure["html"]
        html = figure["html"].encode()
        title = replace_references(figure["title"], lambda _: self.md.htmlStash.store(next(later)["html"]))
        return html[: span["start"]].decode() + self._converted(title) + html[span["end"] :].decode()

    def _converted(self, title: str) -> str:
        """By the page's own Markdown, so that its extensions and its link references hold."""
        root = Element("div")
        words = SubElement(root, "span")
        words.text = title
        for name in TITLE_PROCESSORS:
            if name in self.md.treeprocessors:
                self.md.treeprocessors[name].run(root)
        return self.md.serializer(words).removeprefix("<span>").removesuffix("</span>")


def _positions(root: Element) -> dict[int, Position]:
    """Of the placeholders that are in a heading, or are all of an element's text."""
    positions = {}
    for parent in root.iter():
        for element in parent:
            if element.tag in HEADINGS:
                indices = HTML_PLACEHOLDER_RE.findall("".join(element.itertext()))
                positions.update(dict.fromkeys(map(int, indices), Position.IN_A_HEADING))
            placeholder = HTML_PLACEHOLDER_RE.fullmatch((element.text or "").strip())
            if not placeholder:
                continue
            if "figure" in (parent.tag, element.tag) and element.tag != "figcaption":
                positions[int(placeholder[1])] = Position.IN_A_FIGURE
            elif element.tag == "p" and not element.attrib and len(element) == 0:
                positions[int(placeholder[1])] = Position.ALONE
    return positions
