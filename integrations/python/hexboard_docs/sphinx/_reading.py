"""Reads all the diagrams and references of a page that has just been parsed."""

from typing import Any

from docutils import nodes
from sphinx.transforms import SphinxTransform

from .._protocol import Figure, Part, Reply, figures_of
from ._dependencies import note_files
from ._figures import make_figure, parse_caption, stands_alone
from ._myst import free_from_html, whole_text
from ._nodes import Diagram, Page, hexboard_diagram, hexboard_picture
from ._reporting import report_problems
from ._source import Source, current_source


class DiagramReader(SphinxTransform):
    # Before captions are translated, substitutions are copied, and labels move to the figures below them.
    default_priority = 5
    reports_mistakes_in_text = True

    def apply(self, **_: Any) -> None:
        source = current_source(self.env)
        if source is None:
            return
        if source.spans:
            free_from_html(self.document, source)
        # The text can have mistakes that are near no diagram, such as a misspelt tag.
        needs_text = source.spans == [] and self.reports_mistakes_in_text
        if not needs_text and self.document.next_node(hexboard_diagram) is None:
            return

        places = _places_in(self.document)
        page, reply = self._read(source, places, needs_text)
        # A caption is known only once its diagram has been read, and may hold references of its own.
        all_places = _with_those_in_captions(places, figures_of(reply))
        if len(all_places) > len(places):
            page, reply = self._read(source, all_places, needs_text)
        note_files(self.env, reply["read"])
        report_problems(reply, source.path, page.told)

        for index, (place, figure) in enumerate(zip(all_places, figures_of(reply), strict=True)):
            if isinstance(place, hexboard_diagram):
                picture = hexboard_picture(page=page, index=index, asked=_asked(place))
                make_figure(self.document, source, place, picture, figure)
            else:
                place.attributes.update(page=page, index=index)

    def _read(self, source: Source, places: list[nodes.Element], needs_text: bool) -> tuple[Page, Reply]:
        parts = _parts(source, places)
        if needs_text:
            parts.append(whole_text(source) | {"only": []})
        names_files = self.document.settings.file_insertion_enabled
        page = Page({"page": source.path, "parts": parts, "noFiles": not names_files}, source.told)
        return page, source.site.answer(page.request | {"stage": "read"})


class TranslatedDiagramReader(DiagramReader):
    """Sphinx parses the translation of a paragraph later, with any tags and roles that it has.

    They may point at the page's other diagrams, so those are read again with them.
    """

    default_priority = 30
    reports_mistakes_in_text = False


def _places_in(root: nodes.Element) -> list[nodes.Element]:
    inlines = root.findall(nodes.inline)
    return [node for node in inlines if isinstance(node, hexboard_diagram | hexboard_picture)]


def _with_those_in_captions(places: list[nodes.Element], figures: list[Figure]) -> list[nodes.Element]:
    """Parses the captions. What stands in one comes straight after its diagram."""
    all_places = []
    for place, figure in zip(places, figures, strict=True):
        all_places.append(place)
        if isinstance(place, hexboard_diagram) and "title" in figure and stands_alone(place):
            all_places += _places_in(parse_caption(place["diagram"], figure))
    return all_places


def _asked(place: nodes.Element) -> Part:
    """Its own part of the request, or else its entry in the `only` of the page's text."""
    if not isinstance(place, hexboard_diagram):
        asked: Part = place["asked"]
        return asked
    diagram: Diagram = place["diagram"]
    return diagram.part or {"start": diagram.start, "as": "picture" if stands_alone(place) else "inline"}


def _parts(source: Source, places: list[nodes.Element]) -> list[Part]:
    """They have one figure for each of `places`, in order."""
    parts: list[Part] = []
    for asked in map(_asked, places):
        if "start" not in asked:
            parts.append(asked)
            continue
        # Diagrams that follow each other in the text share a part, so that it is not searched for each.
        picks = parts[-1].get("only") if parts else None
        if not picks or picks[-1]["start"] >= asked["start"]:
            picks = []
            parts.append(whole_text(source) | {"only": picks})
        picks.append(asked)
    return parts
