"""The MkDocs plugin: tags and `hexboard` fences become figures."""

from pathlib import Path
from typing import Any

from hexboard import Error
from markdown import Markdown
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from .._site import PROGRAM_NOTE, Site
from ._extension import HexboardExtension
from ._page import PageFigures

log = get_plugin_logger("hexboard")

STEPPER = '<span data-hexboard-steps="'


class HexboardConfig(base.Config):
    program = config_options.Optional(config_options.Type(str))
    options = config_options.Type(dict, default={})


class HexboardPlugin(BasePlugin[HexboardConfig]):
    def __init__(self) -> None:
        self._server: LiveReloadServer | None = None
        self._watched: set[Path] = set()
        self._file: File | None = None
        # A page is converted in several parts where plugins add to it.
        self._parts: list[PageFigures] = []

    def on_startup(self, **_: Any) -> None:
        """With this method MkDocs keeps the plugin, and so its server, from one build to the next."""

    def on_config(self, config: MkDocsConfig) -> None:
        if self.config.program is not None:
            log.info(PROGRAM_NOTE.format(name="`program`"))
        folder = Path(config.config_file_path or ".").parent
        try:
            self._site = Site(folder, self.config.options)
        except Error as error:
            raise PluginError(f"hexboard: {error}") from error
        self._output = Path(config.site_dir)
        self._folder = self._site.picture_folder([self._output, Path(config.docs_dir), folder], "hexboard")
        extensions: list[Any] = config.markdown_extensions
        extensions.append(HexboardExtension(self._start_part))
        self._watch_settings()

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        self._server = server
        self._watch_settings()

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        self._file = page.file
        self._parts.clear()

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        # From 1.6, MkDocs checks links against the anchors that it has seen.
        anchors = getattr(page, "present_anchor_ids", None)
        if anchors is not None:
            for part in self._parts:
                anchors.update(part.ids)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """Adds the script: this late to keep it from the search index, and within the content, where
        Material's instant navigation runs it for each page."""
        if STEPPER not in output:
            return output
        figures = self._site.web_figures(self._folder_url(page.url))
        script = figures.script()
        self._site.store(figures, self._output / self._folder)
        return output.replace(STEPPER, script + STEPPER, 1)

    def _start_part(self, md: Markdown) -> PageFigures:
        file = self._file
        # This is how MkDocs makes links relative. For an excerpt in a blog, it has the address of the index.
        if "relpath" in md.treeprocessors:
            file = getattr(md.treeprocessors["relpath"], "file", file)
        figures = self._site.web_figures(self._folder_url(file.url if file else ""))
        part = PageFigures(self._site, figures, file, self._output / self._folder)
        self._parts.append(part)
        return part

    def _folder_url(self, page_url: str) -> str:
        return get_relative_url(f"{self._folder}/", page_url)

    def _watch_settings(self) -> None:
        if self._server is None:
            return
        for path in set(self._site.settings.files) - self._watched:
            self._server.watch(str(path))
            self._watched.add(path)
