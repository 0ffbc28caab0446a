"""The page that Sphinx is reading."""

from dataclasses import dataclass, field
from functools import cached_property

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from .._protocol import Span
from .._site import Site


@dataclass
class Source:
    site: Site
    path: str
    text: str
    # Where the diagrams are that MyST would not know by itself. It is `None` if the text was not searched.
    spans: list[Span] | None = None
    # The long form of each problem that the author has been told of.
    told: set[str] = field(default_factory=set)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def data(self) -> bytes:
        """The bytes that the spans count."""
        return self.text.encode()


def start_page(site: Site, app: Sphinx, docname: str, text: list[str]) -> None:
    # Some versions of Sphinx tell of an included file in the same way.
    if "hexboard" not in app.env.temp_data:
        app.env.temp_data["hexboard"] = Source(site, str(app.env.doc2path(docname)), text[0])


def current_source(env: BuildEnvironment) -> Source | None:
    """It is `None` for text that belongs to no page, such as a title in a template."""
    source: Source | None = env.temp_data.get("hexboard")
    return source
