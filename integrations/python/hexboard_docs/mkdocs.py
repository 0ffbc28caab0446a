"""The MkDocs plugin. It loads the Markdown extension, and adds what only a plugin can do."""

import re
from pathlib import Path
from posixpath import normpath
from typing import Any

from markdown import Markdown
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File
from mkdocs.structure.pages import Page

from ._protocol import Reply, figures_of
from .markdown import HexboardExtension
from .markdown._hosts import LIGHT_IN_PRINT, MkDocsPage

NEEDS_SCRIPT = re.compile('<span (data-hexboard-steps|class="hexboard-reference" data-hexboard-of)="')


class HexboardConfig(base.Config):
    options = config_options.Type(dict, default={})


class HexboardPlugin(BasePlugin[HexboardConfig]):
    def __init__(self) -> None:
        self._server: LiveReloadServer | None = None
        self._read: set[Path] = set()
        self._watched: set[Path] = set()
        self._file: File | None = None
        self._ids: set[str] = set()
        # The script for each page that needs it, by its normalised address, since MkDocs calls the home page
        # both `./` and nothing.
        self._scripts: dict[str, str] = {}

    def on_startup(self, **_: Any) -> None:
        """With this method MkDocs keeps the plugin, and so its server, from one build to the next."""

    def on_config(self, config: MkDocsConfig) -> None:
        # A site that Zensical builds too lists the extension, and this one replaces that.
        options = config.mdx_configs.get("hexboard", {}) | self.config.options
        self._watch(MkDocsPage(None, config).site(options).settings_files)
        extension = HexboardExtension(**options)
        extension.page_of = lambda md: self._page_of(md, config)
        extensions: list[Any] = config.markdown_extensions
        extensions.append(extension)

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        self._server = server
        self._watch([])

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        self._file = page.file
        self._ids.clear()

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> None:
        # From 1.6, MkDocs checks links against the anchors that it has seen.
        anchors = getattr(page, "present_anchor_ids", None)
        if anchors is not None:
            anchors.update(self._ids)

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        """Adds the style and the script this late to keep them from the search index."""
        if 'class="hexboard' in output:
            output = output.replace("</head>", f"{LIGHT_IN_PRINT}</head>", 1)
        # Within the content, Material's instant navigation runs the script for each page.
        script = self._scripts.get(normpath(page.url), "")
        return NEEDS_SCRIPT.sub(lambda tag: script + tag[0], output, count=1)

    def _page_of(self, md: Markdown, config: MkDocsConfig) -> MkDocsPage:
        """A page is converted as several texts where plugins add to it."""
        file = self._file
        # This is how MkDocs makes links relative. For an excerpt in a blog, it has the address of the index.
        if "relpath" in md.treeprocessors:
            file = getattr(md.treeprocessors["relpath"], "file", file)
        return MkDocsPage(file, config, lambda reply: self._keep(reply, file.url if file else ""))

    def _keep(self, reply: Reply, page_url: str) -> None:
        self._watch(reply["read"])
        self._ids.update(figure["id"] for figure in figures_of(reply) if "id" in figure)
        if reply["script"]:
            self._scripts[normpath(page_url)] = reply["script"]

    def _watch(self, read: list[str]) -> None:
        # The server starts after the first build, and cannot watch a file that is missing.
        self._read.update(Path(name).absolute() for name in read)
        if self._server is None:
            return
        for path in filter(Path.is_file, self._read - self._watched):
            self._server.watch(str(path))
            self._watched.add(path)
