"""What differs between the programs that run Python-Markdown."""

import logging
import re
import sys
from collections.abc import Callable, Mapping
from os.path import relpath
from pathlib import Path
from posixpath import dirname
from typing import Any

from hexboard import Error
from markdown import Markdown

from .._protocol import Reply, figures_of
from .._site import Site, write_files

# The dark schemes of Material and Zensical hold on paper too.
# Firefox lacks what a picture uses to turn light there.
LIGHT_IN_PRINT = "<style>@media print{[class*=hexboard]{color-scheme:light}}</style>"


class Page:
    """A text that belongs to no site. A host's own class says where its page lies."""

    # The folders of the site's configuration, of its pages and of what is built.
    folder = docs = output = Path()
    # Its path within `docs`, and its file on the disk.
    name = "Markdown"
    path: Path | None = None
    may_name_files = False
    # Its relative addresses start from this folder of the site.
    base = ""
    # Whether the host's own settings make a warning fatal, where the host does not count ours.
    is_strict = False
    failure: type[Exception] = Error

    def site(self, options: Mapping[str, object]) -> Site:
        try:
            return Site(self.folder, self.docs, options)
        except Error as error:
            raise self.failure(f"hexboard: {error}") from None

    def tell(self, level: int, message: str) -> None:
        logging.getLogger("hexboard").log(level, message)

    def keep(self, reply: Reply, picture_folder: str) -> list[str]:
        """Does what the host needs for the next build, and gives any warnings about that."""
        return []

    def ending(self, reply: Reply) -> str:
        """The HTML that follows the text. Within the content, instant navigation runs a script for each page."""
        return reply["script"] or ""


class MkDocsPage(Page):
    may_name_files = True

    def __init__(self, file: Any, config: Any, plugin: Callable[[Reply], None] | None = None) -> None:
        """The plugin, if there is one, takes each reply and adds the script and the style itself."""
        # The other hosts come without MkDocs.
        from mkdocs.exceptions import PluginError

        self.failure = PluginError
        self._plugin = plugin
        self.folder = Path(config.config_file_path or ".").parent
        self.docs = Path(config.docs_dir)
        self.output = Path(config.site_dir)
        if file:
            self.name = file.src_uri
            self.path = Path(file.abs_src_path) if file.abs_src_path else None
            self.base = dirname(file.url)

    def tell(self, level: int, message: str) -> None:
        logging.getLogger("mkdocs.plugins.hexboard").log(level, f"hexboard: {message}")

    def keep(self, reply: Reply, picture_folder: str) -> list[str]:
        if self._plugin:
            self._plugin(reply)
        return []

    def ending(self, reply: Reply) -> str:
        return "" if self._plugin else super().ending(reply) + _print_style(reply)


class ZensicalPage(Page):
    """Zensical keeps a page's HTML until the page, the configuration or a file under `watch` changes."""

    may_name_files = True

    def __init__(self, name: str, config: dict[str, Any]) -> None:
        self.folder = Path(config["root_dir"])
        self.docs = self.folder / config["docs_dir"]
        self.output = self.folder / config["site_dir"]
        self.name = name
        self.path = self.docs / name
        # Zensical takes every address as starting from the page's source, and adjusts it.
        self.base = dirname(name)
        # Its configuration does not show the flag.
        has_flag = any(re.fullmatch("--strict|-c?sc?", argument) for argument in sys.argv)
        self.is_strict = config["strict"] or has_flag
        self._watched = [(self.folder / path).resolve() for path in config["watch"]]

    def tell(self, level: int, message: str) -> None:
        print(f"{logging.getLevelName(level).title()}: hexboard: {message}", file=sys.stderr)

    def keep(self, reply: Reply, picture_folder: str) -> list[str]:
        # Each build empties the site, and a page that is kept would not write its pictures again.
        write_files(reply["files"], self.docs / picture_folder)
        # A name that was refused may lead outside the root, and no message may tell what exists there.
        if any(problem["code"] in ("outside-root", "io") for problem in reply["problems"]):
            return []
        return [
            f'add "{relpath(path, self.folder.resolve())}" to `watch`, or Zensical will miss changes to it'
            for path in dict.fromkeys(Path(name).resolve() for name in reply["read"])
            if path.is_file() and not any(map(path.is_relative_to, self._watched))
        ]

    def ending(self, reply: Reply) -> str:
        return super().ending(reply) + _print_style(reply)


def _print_style(reply: Reply) -> str:
    return LIGHT_IN_PRINT if figures_of(reply) else ""


def page_of(md: Markdown) -> Page:
    """Each host gives its page to a processor of its own."""
    if "rendering_context" in md.preprocessors:
        context: Any = md.preprocessors["rendering_context"]
        return ZensicalPage(context.page.path, context.config)
    if "relpath" in md.treeprocessors:
        links: Any = md.treeprocessors["relpath"]
        return MkDocsPage(links.file, links.config)
    return Page()
