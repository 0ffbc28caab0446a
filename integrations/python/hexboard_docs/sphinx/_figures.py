"""Puts the nodes of a figure, or of a note, in the place of a diagram that has been read."""

import re
from collections.abc import Mapping

from docutils import nodes

from .._protocol import Figure, Problem, sentence
from .._titles import replace_references
from ._labels import id_target, name_target
from ._nodes import Diagram, hexboard_diagram, hexboard_picture
from ._reporting import warn_of_own
from ._source import Source


def stands_alone(place: hexboard_diagram) -> bool:
    """Whether it has a paragraph to itself, or is a block. Only then does it get a figure of Sphinx's."""
    if isinstance(place.parent, nodes.substitution_definition):
        return False
    return bool(place.get("is_block")) or (
        isinstance(place.parent, nodes.paragraph) and len(place.parent) == 1
    )


def make_figure(
    document: nodes.document,
    source: Source,
    place: hexboard_diagram,
    picture: hexboard_picture,
    figure: Figure,
) -> None:
    replaced: nodes.Element = place
    if figure.get("isReference"):
        picture.attributes.update(is_reference=True, is_framed=True, support_smartquotes=False)
        picture += nodes.Text(figure["alt"])
        made: list[nodes.Element] = [picture]
    elif isinstance(place.parent, nodes.substitution_definition):
        made = [_substitute(source, place, picture, figure)]
    elif not stands_alone(place):
        picture["is_framed"] = True
        shown = note_in_text(figure["error"]) if "error" in figure else picture
        made = [*_targets(document, figure, is_anchored=True), shown]
    else:
        replaced = place if place.get("is_block") else place.parent
        made = [*_targets(document, figure, is_anchored=False), *_block(place["diagram"], picture, figure)]

    for node in made:
        for element in node.findall(nodes.Element):
            element.source = element.source or place.source
            element.line = element.line or place.line
    # The attributes of a paragraph, such as a class above it, belong to the figure and not to a target.
    made[-1].update_basic_atts(replaced)
    replaced.parent.replace(replaced, made)


def note_in_text(problem: Problem) -> nodes.Element:
    return nodes.inline(text=f"hexboard: {sentence(problem)}", classes=["hexboard-error"])


def _substitute(
    source: Source, place: hexboard_diagram, picture: hexboard_picture, figure: Figure
) -> nodes.Element:
    """For `.. |name| hexboard::`, which stands among words."""
    if "error" in figure:
        return note_in_text(figure["error"])
    if figure.keys() & {"label", "title", "caption", "classes", "float"}:
        warn_of_own(source, place, "a substitution has no name, caption, class or alignment")
    return picture


def _targets(document: nodes.document, figure: Figure, is_anchored: bool) -> list[nodes.Element]:
    targets: list[nodes.Element] = []
    if "label" in figure:
        targets.append(name_target(document, figure["label"]))
    if "id" in figure and figure["id"] != figure.get("label"):
        targets.append(id_target(document, document.settings.env.docname, figure["id"], is_anchored))
    return targets


def _block(diagram: Diagram, picture: hexboard_picture, figure: Figure) -> list[nodes.Element]:
    if "error" in figure:
        return [_note(figure["error"], diagram.written)]
    classes = filter(None, map(nodes.make_id, figure.get("classes", [])))
    frame = nodes.figure("", picture, classes=["hexboard", *classes])
    if figure.get("float", "inline") != "inline":
        frame["align"] = figure["float"]

    if diagram.caption is not None:
        frame += diagram.caption
        _, messages = diagram.parsed_caption
        return [frame, *messages]
    if "caption" in figure:
        frame += nodes.caption(figure["caption"], figure["caption"], support_smartquotes=False)
    return [frame]


def parse_caption(diagram: Diagram, figure: Figure) -> nodes.caption:
    """Gives `diagram` the caption for the title of its `figure`."""
    if diagram.parse_title:
        title = replace_references(figure["title"], lambda reference: f"{{hexref}}`{reference}`")
        diagram.parsed_caption = diagram.parse_title(title)
    words, _ = diagram.parsed_caption
    diagram.caption = nodes.caption(diagram.caption_text or figure["title"], "", *words)
    if not diagram.parse_title:
        _fill(diagram.caption, figure.get("placeholders", {}))
    return diagram.caption


def _fill(words: nodes.Element, placeholders: Mapping[str, str]) -> None:
    """This comes after parsing, so that a player's name is never markup."""
    if not placeholders:
        return
    any_placeholder = re.compile("|".join(map(re.escape, placeholders)))
    for text in list(words.findall(nodes.Text)):
        # In maths, `{red}` is an argument of TeX's.
        if not isinstance(text.parent, nodes.math | nodes.raw):
            filled = any_placeholder.sub(lambda found: placeholders[found[0]], str(text))
            text.parent.replace(text, nodes.Text(filled))


def _note(problem: Problem, written: str) -> nodes.Element:
    note = nodes.error(classes=["hexboard-error"])
    note += nodes.paragraph(text=f"hexboard: {sentence(problem)}")
    if written:
        note += nodes.literal_block(written, written, language="text")
    return note
