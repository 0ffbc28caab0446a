"""The Sphinx extension: the directive `hexboard`, the role `hexref`, and with MyST the spellings of Markdown.

A page's diagrams are read once it has been parsed, to find their problems, captions and ids. Its doctree keeps only
the request, and so suits every builder. Each builder then draws the pictures that it needs.
"""

from functools import partial
from importlib.metadata import version
from pathlib import Path

from hexboard import Error
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError

from .._site import Site
from . import _dependencies, _myst
from ._directive import HexboardDirective
from ._furo import add_style
from ._labels import IdResolver
from ._nodes import hexboard_picture, visit_picture
from ._reading import DiagramReader, TranslatedDiagramReader
from ._role import HexrefRole
from ._slips import warn_of_slips
from ._source import start_page
from ._stones import define_latex_command
from ._writing import draw_pictures

# After the extensions that change a page's text.
LATE = 900


def setup(app: Sphinx) -> dict[str, object]:
    app.add_config_value("hexboard_options", {}, "env")
    # Sphinx reads every page again when this changes.
    app.add_config_value("hexboard_fingerprint", "", "env")
    app.add_directive("hexboard", HexboardDirective)
    app.add_role("hexref", HexrefRole())
    app.add_node(hexboard_picture, html=(visit_picture, None))
    app.add_transform(DiagramReader)
    app.add_transform(TranslatedDiagramReader)
    app.add_post_transform(IdResolver)
    app.connect("config-inited", _load_settings)
    app.connect("config-inited", define_latex_command)
    app.connect("doctree-read", warn_of_slips)
    app.connect("html-page-context", add_style)
    _dependencies.setup(app)
    _myst.setup(app)
    return {
        "version": version("hexboard"),
        "env_version": 3,
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }


def _load_settings(app: Sphinx, config: Config) -> None:
    try:
        site = Site(Path(app.srcdir), Path(app.srcdir), config.hexboard_options)
    except Error as error:
        raise ConfigError(f"hexboard: {error}") from error
    # The settings hold the environment's variables too.
    config.hexboard_fingerprint = repr((version("hexboard"), site.common))
    app.connect("source-read", partial(start_page, site), priority=LATE)
    app.connect("source-read", _myst.mark_diagrams, priority=LATE + 1)
    app.connect("doctree-resolved", partial(draw_pictures, site))
