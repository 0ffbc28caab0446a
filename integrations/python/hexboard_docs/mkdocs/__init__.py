"""The MkDocs plugin: tags and `hexboard` fences become figures, and `<hexref>` points at them."""

import re
from pathlib import Path
from posixpath import normpath
from typing import Any

from hexboard import Error
from markdown import Markdown
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from .._protocol import Reply, Request
from .._site import Site, store_for_the_web
from ._extension import HexboardExtension
from ._page import PageText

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
        folder = Path(config.config_file_path or ".").parent
        self._docs = Path(config.docs_dir)
        try:
            self._site = Site(folder, self._docs, self.config.options)
        except Error as error:
            raise PluginError(f"hexboard: {error}") from error
        self._output = Path(config.site_dir)
        self._folder = self._site.picture_folder([self._output, self._docs, folder], "hexboard")
        extensions: list[Any] = config.markdown_extensions
        extensions.append(HexboardExtension(self._start_text))
        self._watch(self._site.settings_files)

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        self._server = server
        self._watch([])

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        self._file = page.file
        self._ids.clear()

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        # From 1.6, MkDocs checks links against the anchors that it has seen.
        anchors = getattr(page, "present_anchor_ids", None)
        if anchors is not None:
            anchors.update(self._ids)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """Adds the script: this late to keep it from the search index, and within the content, where
        Material's instant navigation runs it for each page."""
        script = self._scripts.get(normpath(page.url), "")
        return NEEDS_SCRIPT.sub(lambda tag: script + tag[0], output, count=1)

    def _start_text(self, md: Markdown, text: str) -> PageText:
        """A page is converted as several texts where plugins add to it."""
        file = self._file
        # This is how MkDocs makes links relative. For an excerpt in a blog, it has the address of the index.
        if "relpath" in md.treeprocessors:
            file = getattr(md.treeprocessors["relpath"], "file", file)
        url = file.url if file else ""
        request = {"page": str(self._path_of(file)), "imageUrl": get_relative_url(f"{self._folder}/", url)}

        def answer(more: Request) -> Reply:
            reply = self._site.answer(request | more)
            self._keep(reply, url)
            return reply

        return PageText(text, file, answer)

    def _path_of(self, file: File | None) -> Path:
        path = self._docs / (file.src_uri if file else "index.md")
        # A plugin can make a page whose folder is not on the disk.
        return path if path.parent.is_dir() else self._docs / path.name

    def _keep(self, reply: Reply, page_url: str) -> None:
        store_for_the_web(reply, self._output / self._folder)
        self._watch(reply["read"])
        self._ids.update(figure["id"] for part in reply["parts"] for figure in part if "id" in figure)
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
