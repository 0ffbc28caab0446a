"""Diagrams that are not written as a directive, which would vanish from the page."""

import re

from docutils import nodes
from docutils.utils import get_source_line
from hexboard._problems import Problem
from sphinx.application import Sphinx

from .._html import HTML_COMMENT
from .._site import Site
from ._reporting import report

TAG = re.compile(r"<(hexboard\s|hex[\s>])", re.IGNORECASE)
MISSING_COLON = re.compile(r"hexboard:?[ \t]*(\n|$)", re.IGNORECASE)


def warn_of_slips(site: Site, app: Sphinx, doctree: nodes.document) -> None:
    for comment in doctree.findall(nodes.comment):
        if MISSING_COLON.match(comment.astext()):
            _warn(site, comment, "this is a comment, and is not drawn", "write `.. hexboard::`")
    for raw in doctree.findall(nodes.raw):
        if TAG.search(HTML_COMMENT.sub("", raw.astext())):
            _warn(site, raw, "a tag in raw HTML is not drawn", "put it in a `hexboard` fence or directive")


def _warn(site: Site, node: nodes.Element, message: str, hint: str) -> None:
    file, line = get_source_line(node)
    report(site, Problem(message, hint, code="not-drawn"), f"{file}:{line or ''}")
