"""Tells the author of problems."""

from docutils import nodes
from docutils.utils import get_source_line
from sphinx.errors import ExtensionError
from sphinx.util import logging

from .._protocol import Reply, sentence
from ._source import Source

log = logging.getLogger(__name__)


def report_problems(reply: Reply, page: str, told: set[str]) -> None:
    """Reports those that are not in `told`, and adds them to it. A fatal reply stops the build."""
    errors = []
    for problem in reply["problems"]:
        if problem["report"] in told:
            continue
        told.add(problem["report"])
        place = f"{problem['file']}:{problem['line']}" if problem.get("line") else f"{page}:"
        if problem["severity"] == "error":
            errors.append(f"{place}: {sentence(problem)}")
        elif problem["severity"] == "warning":
            log.warning("%s", sentence(problem), location=place, type="hexboard", subtype=problem["code"])
        else:
            log.info("%s", sentence(problem), location=place)
    if reply["fatal"]:
        raise ExtensionError("\n".join(errors))


def warn_of_own(source: Source, node: nodes.Element, message: str) -> None:
    """For a mistake that only Sphinx can see. Under `strict` it stops the build, as any other does."""
    file, line = get_source_line(node)
    place = f"{file}:{line or ''}"
    if source.site.answer({"page": source.path, "parts": []})["strict"]:
        raise ExtensionError(f"{place}: {message}")
    log.warning("%s", message, location=place, type="hexboard", subtype="not-drawn")
