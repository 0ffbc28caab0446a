"""The Sphinx extension: the directive `hexboard`.

A page is drawn once as it is read, to find its problems, captions and ids. Its doctree keeps only the diagrams'
text, and so suits every builder. Each builder then draws the pictures that it needs.
"""

import hashlib
from functools import partial
from importlib.metadata import version
from pathlib import Path

from hexboard import Error
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.errors import ConfigError
from sphinx.util import logging

from .._site import PROGRAM_NOTE, Site
from ._directive import HexboardDirective, start_page
from ._labels import IdResolver
from ._nodes import hexboard_picture, visit_picture
from ._slips import warn_of_slips
from ._writing import draw_pictures

log = logging.getLogger(__name__)

# Ahead of MyST, which takes a copy of its settings at the usual priority.
EARLY = 400


def setup(app: Sphinx) -> dict[str, object]:
    app.add_config_value("hexboard_program", None, "")
    app.add_config_value("hexboard_options", {}, "env")
    # Sphinx reads every page again when this changes.
    app.add_config_value("hexboard_settings_digest", "", "env")
    app.add_directive("hexboard", HexboardDirective)
    app.add_node(hexboard_picture, html=(visit_picture, None))
    app.add_post_transform(IdResolver)
    app.connect("config-inited", _load_settings)
    app.connect("config-inited", _claim_myst_fences, priority=EARLY)
    return {
        "version": version("hexboard"),
        "env_version": 1,
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }


def _load_settings(app: Sphinx, config: Config) -> None:
    if config.hexboard_program is not None:
        log.info(PROGRAM_NOTE.format(name="hexboard_program"))
    try:
        site = Site(Path(app.srcdir), config.hexboard_options)
    except Error as error:
        raise ConfigError(f"hexboard: {error}") from error
    config.hexboard_settings_digest = _digest(site)
    app.connect("source-read", partial(start_page, site))
    app.connect("doctree-read", partial(warn_of_slips, site))
    app.connect("doctree-resolved", partial(draw_pictures, site))


def _digest(site: Site) -> str:
    """Of all that decides a picture besides its page. Unlike a dependency, it notices a new hexboard.toml."""
    files = [path.read_bytes() for path in site.settings.files]
    return hashlib.sha256(repr((version("hexboard"), site.keys, files)).encode()).hexdigest()


def _claim_myst_fences(app: Sphinx, config: Config) -> None:
    """Makes the fence that other tools take, with no braces round its name, a directive too."""
    if "myst_fence_as_directive" in config:
        config.myst_fence_as_directive = {*config.myst_fence_as_directive, "hexboard"}
