"""A reference's stone in a book. It is as high as the text, and does not spread the lines."""

import html
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util import texescape
from sphinx.util.osutil import relative_uri

HEIGHT = "1.15em"
# A robust command is safe in a heading and in a caption. Some chapter styles put its file's name in capitals.
LATEX_COMMAND = (
    r"\DeclareRobustCommand\hexrefstone[1]{\mbox{\vphantom{(}\smash{\lower.28em\hbox{"
    r"\lowercase{\includegraphics[height=" + HEIGHT + r"]{#1}}}}}}"
)
EPUB_STYLE = f"height:{HEIGHT};margin:-.25em 0;vertical-align:baseline"


def define_latex_command(app: Sphinx, config: Config) -> None:
    preamble = config.latex_elements.get("preamble", "")
    config.latex_elements = {**config.latex_elements, "preamble": f"{LATEX_COMMAND}\n{preamble}"}


def as_stone(app: Sphinx, docname: str, image: nodes.image) -> nodes.Element:
    """Sphinx's own images cannot be lowered, and it leaves them out of a PDF's table of contents."""
    builder = app.builder
    if builder.format not in ("latex", "html"):
        image["height"] = HEIGHT
        return image
    name = Path(image["uri"]).name
    # This has the builder copy the file.
    builder.images[image["uri"]] = name
    if builder.format == "latex":
        words = texescape.escape(image["alt"], app.config.latex_engine)
        return nodes.raw("", rf"\texorpdfstring{{\hexrefstone{{{name}}}}}{{{words}}}", format="latex")
    address = relative_uri(builder.get_target_uri(docname), f"{builder.imagedir}/{name}")
    attributes = f'src="{address}" alt="{html.escape(image["alt"])}" style="{EPUB_STYLE}"'
    return nodes.raw("", f'<img class="hexboard-reference" {attributes} />', format="html")
