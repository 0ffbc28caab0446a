"""Draws a doctree's pictures in the form that its builder takes."""

from collections.abc import Callable
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.osutil import relative_uri

from .._html import boxed
from .._protocol import Figure, Reply, Request, figures_of
from .._site import Site, store_for_the_web, write_files
from ._figures import note_in_text
from ._nodes import Page, hexboard_picture
from ._reporting import report_problems
from ._stones import as_stone

# In order of preference.
FORMATS = {"application/pdf": "pdf", "image/svg+xml": "svg", "image/png": "png"}
# In pixels.
LEAST_CAPTION_WIDTH = 200
# The core gives its own figures the same, which the controls need.
LEAST_STEPPER_WIDTH = 280
IN_A_ROW = '<div style="display:inline-block;vertical-align:top;max-width:100%">'


def draw_pictures(site: Site, app: Sphinx, doctree: nodes.document, docname: str) -> None:
    pictures_by_page: dict[Page, list[hexboard_picture]] = {}
    for picture in list(doctree.findall(hexboard_picture)):
        if picture.get("is_reference") and _is_in_contents(picture):
            picture.replace_self(nodes.inline(text=picture.astext()))
        else:
            pictures_by_page.setdefault(picture["page"], []).append(picture)
    if not pictures_by_page:
        return
    if app.builder.format == "html" and not app.builder.name.startswith("epub"):
        _draw_for_the_web(site, app, doctree, docname, pictures_by_page)
    else:
        for page, pictures in pictures_by_page.items():
            _draw_stills(site, app, docname, page, pictures)


def _is_in_contents(node: nodes.Element) -> bool:
    """A heading's copy there is a link, and its diagram may be on another page."""
    if node.get("toctree") or (isinstance(node, nodes.topic) and "contents" in node["classes"]):
        return True
    return node.parent is not None and _is_in_contents(node.parent)


def _draw_page(
    site: Site, page: Page, pictures: list[hexboard_picture], wanted: Request
) -> tuple[Reply, list[tuple[hexboard_picture, Figure]]]:
    """The reply, and the figure for each of `pictures` that could be drawn."""
    reply = site.answer(page.request | wanted)
    # A problem that is new at this stage is a limit of the builder's format.
    report_problems(reply, page.request["page"], page.told)
    figures = figures_of(reply)
    drawn = []
    for picture in pictures:
        figure = figures[picture["index"]]
        if "error" in figure:
            picture.replace_self(note_in_text(figure["error"]))
        else:
            drawn.append((picture, figure))
    return reply, drawn


def _draw_for_the_web(
    site: Site,
    app: Sphinx,
    doctree: nodes.document,
    docname: str,
    pictures_by_page: dict[Page, list[hexboard_picture]],
) -> None:
    output = Path(app.outdir)
    folder = site.picture_folder([output, Path(app.srcdir)], "_images")
    # The builder `singlehtml` gives every page as a fragment of one file.
    page_address, _, _ = app.builder.get_target_uri(docname).partition("#")
    wanted = {"imageUrl": relative_uri(page_address, f"{folder}/")}
    script = None
    for page, pictures in pictures_by_page.items():
        reply, drawn = _draw_page(site, page, pictures, wanted)
        store_for_the_web(reply, output / folder)
        for picture, figure in drawn:
            if isinstance(picture.parent, nodes.substitution_definition):
                continue
            _place_html(picture, figure)
            if figure.get("needsScript"):
                script = reply["script"]
    if script:
        doctree += nodes.raw("", script, format="html")


def _place_html(picture: hexboard_picture, figure: Figure) -> None:
    if picture.get("is_framed"):
        picture["html"] = figure["html"]
        return
    width = _fit_frame(picture, figure, _at_most_the_page)
    picture["html"] = boxed(figure["html"], width or f"{_room_for(figure)}px")
    if figure.get("float") == "inline" and isinstance(picture.parent, nodes.figure):
        _put_in_a_row(picture.parent)


def _room_for(figure: Figure) -> int:
    """The width in pixels of the picture with its steps."""
    return max(figure["width"], LEAST_STEPPER_WIDTH if figure.get("hasSteps") else 0)


def _at_most_the_page(width: str) -> str:
    return f"min({width}, 100%)"


def _fit_frame(picture: hexboard_picture, figure: Figure, limited: Callable[[str], str] = str) -> str | None:
    """Gives a figure with text beside it a width, at which its caption wraps. Gives any width of the picture."""
    width = figure.get("pageWidth")
    frame = picture.parent
    if not isinstance(frame, nodes.figure) or figure.get("float") in (None, "center"):
        return width
    least = LEAST_CAPTION_WIDTH if frame.next_node(nodes.caption) else 0
    frame["width"] = limited(width or f"{max(_room_for(figure), least)}px")
    # A percentage is of the frame from here on.
    return "100%" if width else None


def _put_in_a_row(frame: nodes.figure) -> None:
    """Sphinx's figures have no such alignment."""
    index = frame.parent.index(frame)
    frame.parent.insert(index + 1, nodes.raw("", "</div>", format="html"))
    frame.parent.insert(index, nodes.raw("", IN_A_ROW, format="html"))


def _draw_stills(site: Site, app: Sphinx, docname: str, page: Page, pictures: list[hexboard_picture]) -> None:
    supported = [name for kind, name in FORMATS.items() if kind in app.builder.supported_image_types]
    wanted = {"medium": "print", "format": supported[0]} if supported else {"medium": "text"}
    reply, drawn = _draw_page(site, page, pictures, wanted)
    files = {file["name"]: file for file in reply["files"]}
    folder = Path(app.doctreedir).resolve() / "hexboard"
    for picture, figure in drawn:
        if "file" not in figure:
            picture.replace_self(nodes.inline(text=figure["alt"]))
            continue
        file = files[figure["file"]]
        if not supported:
            picture.replace_self(_as_text(picture, figure, file["text"]))
            continue
        write_files([file], folder)
        path = (folder / file["name"]).as_posix()
        # The builder copies only the images that it knows of.
        app.env.images.add_file(docname, path)
        image = nodes.image(uri=path, candidates={"*": path}, alt=figure["alt"])
        if figure.get("isReference"):
            picture.replace_self(as_stone(app, docname, image))
        else:
            _place_image(app, picture, figure, image)


def _as_text(picture: hexboard_picture, figure: Figure, board: str) -> nodes.Element:
    if isinstance(picture.parent, nodes.figure):
        return nodes.literal_block(board.rstrip(), board.rstrip(), language="text")
    return nodes.inline(text=f"[{figure['alt']}]")


def _place_image(app: Sphinx, picture: hexboard_picture, figure: Figure, image: nodes.image) -> None:
    frame = picture.parent
    # LaTeX would float a figure away from its text, with no caption to find it by.
    is_bare = (
        app.builder.format == "latex"
        and isinstance(frame, nodes.figure)
        and not frame.next_node(nodes.caption)
    )
    width = figure.get("pageWidth") if is_bare else _fit_frame(picture, figure)
    if width:
        image["width"] = width
    if is_bare:
        image["align"] = frame.get("align") if frame.get("align") in ("left", "right") else "center"
        frame.replace_self(image)
    else:
        picture.replace_self(image)
