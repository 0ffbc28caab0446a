"""The MkDocs plugin: tags and `hexboard` fences become pictures."""

from pathlib import Path

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from .program import ProgramError, flags, run

log = get_plugin_logger("hexboard")


class HexboardConfig(base.Config):
    program = config_options.Type(str, default="hexboard")
    options = config_options.Type(dict, default={})


class HexboardPlugin(BasePlugin[HexboardConfig]):
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        if "hex" not in markdown.lower():
            return markdown
        # MkDocs has cut the front matter off; blank lines in its place keep the line numbers true.
        padding = "\n" * max(0, page.file.content_string.count("\n") - markdown.count("\n"))
        arguments = [
            *("build", "-", "--syntax=markdown", "--message-format=short"),
            f"--stdin-name={page.file.src_uri}",
            *flags(self.config.options),
            "--defaults",
        ]
        folder = Path(config.config_file_path or ".").parent
        try:
            built, warnings = run(self.config.program, arguments, padding + markdown, folder)
        except ProgramError as error:
            raise PluginError(str(error)) from error
        for warning in warnings.splitlines():
            log.warning(warning)
        return built[len(padding) :]
