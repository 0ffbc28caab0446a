"""What a doctree keeps of its diagrams."""

from dataclasses import dataclass, field

from docutils import nodes
from sphinx.writers.html5 import HTML5Translator


@dataclass(frozen=True)
class Source:
    """All that is needed to draw a diagram again."""

    text: str
    attributes: list[tuple[str, str]]


@dataclass(eq=False, repr=False)
class Page:
    """The diagrams of one page in order, since each may extend those before it."""

    sources: list[Source] = field(default_factory=list)


class hexboard_picture(nodes.inline):
    """The place of the diagram `index` of its `page`, with any `width` that the author gave it there.

    A builder of web pages gives it its `html`. For any other builder it is replaced.
    """


def visit_picture(translator: HTML5Translator, picture: hexboard_picture) -> None:
    # A table of contents copies a heading before it is drawn.
    translator.body.append(picture.get("html", ""))
    raise nodes.SkipNode
