"""What a doctree keeps of its diagrams."""

from collections.abc import Callable
from dataclasses import dataclass, field

from docutils import nodes
from sphinx.writers.html5 import HTML5Translator

from .._protocol import Part, Request

# Some words with markup, and the messages that parsing them gave.
Words = tuple[list[nodes.Node], list[nodes.system_message]]


@dataclass(eq=False)
class Diagram:
    """A diagram or a reference as the parser met it. It has a `part` of its own, or a `start` in the page's text."""

    # The page's own text for it, which the note for a bad diagram shows.
    written: str
    part: Part | None = None
    start: int | None = None
    # A directive parses its own caption. The title of any other is known only once it has been read.
    caption_text: str = ""
    parsed_caption: Words = field(default_factory=lambda: ([], []))
    parse_title: Callable[[str], Words] | None = None
    # The caption with its placeholders filled, once the diagram has been read.
    caption: nodes.caption | None = None


class hexboard_diagram(nodes.inline):
    """The place of a `diagram` until its page has been read."""


@dataclass(eq=False, repr=False)
class Page:
    """All the diagrams of one page, since each may extend those before it."""

    request: Request
    # The long form of each problem that the author was told of as the page was read.
    told: set[str]


class hexboard_picture(nodes.inline):
    """The place of the figure `index` of its `page`, whose request has `asked` for it.

    With `is_framed`, the figure's own HTML has its anchor and its caption. A builder of web pages gives this
    node its `html`. For any other builder it is replaced. With `is_reference`, it holds the words that
    stand for it in a table of contents, a page's title and the index.
    """


def visit_picture(translator: HTML5Translator, picture: hexboard_picture) -> None:
    # A table of contents copies a heading before it is drawn.
    translator.body.append(picture.get("html", translator.encode(picture.astext())))
    raise nodes.SkipNode
