"""The Sphinx extension: `.. hexboard::` with any diagram source as its content."""

import json
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from .program import ProgramError, flags, run

log = logging.getLogger(__name__)


class HexboardDirective(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        parts = self.draw("--images=inline")
        self.report(parts)
        for_html = nodes.raw("", parts["html"], format="html")
        for_print = self.note(parts["error"]) if "error" in parts else self.printed(parts)
        return [addnodes.only("", for_html, expr="html"), addnodes.only("", for_print, expr="not html")]

    def draw(self, *arguments: str) -> dict[str, Any]:
        arguments = ("figure", *flags(self.config.hexboard_options), "--defaults", *arguments)
        source = "\n".join(self.content)
        try:
            output, _ = run(self.config.hexboard_program, arguments, source, Path(self.env.srcdir))
        except ProgramError as error:
            raise ExtensionError(str(error)) from error
        parts: dict[str, Any] = json.loads(output)
        return parts

    def report(self, parts: dict[str, Any]) -> None:
        file, _ = self.get_source_info()
        for problem in parts["problems"]:
            place = f"{file}:{self.content_offset + (problem['line'] or 1)}"
            message = problem["message"] + (f" ({problem['hint']})" if problem["hint"] else "")
            if parts["fatal"]:
                raise ExtensionError(f"{place}: {message}")
            log.warning("%s", message, location=place, type="hexboard")

    def note(self, message: str) -> nodes.Element:
        source = "\n".join(self.content)
        return nodes.error("", nodes.paragraph(text=f"hexboard: {message}"), nodes.literal_block(text=source))

    def printed(self, parts: dict[str, Any]) -> nodes.Element:
        folder = Path(self.env.doctreedir).resolve() / "hexboard"
        file = self.draw("--images=files", "--format=pdf", f"--image-dir={folder}")["file"]
        # To Sphinx a path that starts with a slash is from the source folder, and with two from the root.
        image = nodes.image(uri=f"/{(folder / file).as_posix()}", alt=parts["alt"])
        if not parts["caption"]:
            return nodes.paragraph("", "", image)
        return nodes.figure("", image, nodes.caption(text=parts["caption"]))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_config_value("hexboard_program", "hexboard", "env")
    app.add_config_value("hexboard_options", {}, "env")
    app.add_directive("hexboard", HexboardDirective)
    return {"version": "0.1.0", "parallel_read_safe": True, "parallel_write_safe": True}
