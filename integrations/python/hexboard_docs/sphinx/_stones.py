"""A reference's stone in a book. It is as high as the text, and does not spread the lines."""

from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.texescape import escape

HEIGHT = "1.15em"
# A robust command is safe in a heading and in a caption. Some chapter styles put its file's name in capitals.
LATEX_COMMAND = (
    r"\DeclareRobustCommand\hexrefstone[1]{\mbox{\vphantom{(}\smash{\lower.28em\hbox{"
    r"\lowercase{\includegraphics[height=" + HEIGHT + r"]{#1}}}}}}"
)
HTML_STYLE = "display:inline-block;line-height:0;margin-top:-.4em;position:relative;top:.25em"


def define_latex_command(app: Sphinx, config: Config) -> None:
    preamble = config.latex_elements.get("preamble", "")
    config.latex_elements = {**config.latex_elements, "preamble": f"{LATEX_COMMAND}\n{preamble}"}


def stone_nodes(app: Sphinx, image: nodes.image) -> list[nodes.Node]:
    """What stands in a sentence for `image`."""
    if app.builder.format == "latex":
        return [_in_latex(app, image)]
    image["height"] = HEIGHT
    if app.builder.format != "html":
        return [image]
    return [
        nodes.raw("", f'<span class="hexboard-reference" style="{HTML_STYLE}">', format="html"),
        image,
        nodes.raw("", "</span>", format="html"),
    ]


def _in_latex(app: Sphinx, image: nodes.image) -> nodes.raw:
    """Sphinx would leave an image of its own out of the table of contents and the PDF's bookmarks."""
    name = Path(image["uri"]).name
    app.builder.images[image["uri"]] = name
    words = escape(image["alt"], app.config.latex_engine)
    return nodes.raw("", rf"\texorpdfstring{{\hexrefstone{{{name}}}}}{{{words}}}", format="latex")
