"""Reads all the diagrams of a page that has just been parsed."""

from typing import Any

from sphinx.transforms import SphinxTransform

from .._protocol import Part
from ._dependencies import note_files
from ._figures import make_figure, stands_alone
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
        places = list(self.document.findall(hexboard_diagram))
        parts = _parts(source, places)
        # The text can have mistakes that are near no diagram, such as a misspelt tag.
        if source.spans == [] and self.reports_mistakes_in_text:
            parts.append(whole_text(source) | {"only": []})
        if not parts:
            return

        names_files = self.document.settings.file_insertion_enabled
        page = Page({"page": source.path, "parts": parts, "noFiles": not names_files})
        reply = source.site.answer(page.request | {"stage": "read"})
        note_files(self.env, reply["read"])
        report_problems(reply, source.path, page.told)

        figures = [figure for part in reply["parts"] for figure in part]
        for index, (place, figure) in enumerate(zip(places, figures, strict=True)):
            picture = hexboard_picture(page=page, index=index)
            make_figure(self.document, source, place, picture, figure)


class TranslatedDiagramReader(DiagramReader):
    """Sphinx parses the translation of a paragraph later, with any tags that it has."""

    default_priority = 30
    reports_mistakes_in_text = False


def _parts(source: Source, places: list[hexboard_diagram]) -> list[Part]:
    """They have one figure for each of `places`, in order."""
    parts: list[Part] = []
    for place in places:
        diagram: Diagram = place["diagram"]
        if diagram.part:
            parts.append(diagram.part)
            continue
        # Diagrams that follow each other in the text share a part, so that it is not searched for each.
        picks = parts[-1].get("only") if parts else None
        if not picks or picks[-1]["start"] >= diagram.start:
            picks = []
            parts.append(whole_text(source) | {"only": picks})
        picks.append({"start": diagram.start, "as": "picture" if stands_alone(place) else "inline"})
    return parts
