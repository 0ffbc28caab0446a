"""Diagrams that no directive and no search has met, which would vanish from the page."""

import re

from docutils import nodes
from sphinx.application import Sphinx

from ._reporting import warn_of_own
from ._source import current_source

HTML_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
TAG = re.compile(r"<(hexboard\s|hex[\s>])", re.IGNORECASE)
REFERENCE_TAG = re.compile(r"<hexref[\s>]", re.IGNORECASE)
MISSING_COLON = re.compile(r"hexboard:?[ \t]*(\n|$)", re.IGNORECASE)


def warn_of_slips(app: Sphinx, doctree: nodes.document) -> None:
    source = current_source(app.env)
    if source is None:
        return
    for comment in doctree.findall(nodes.comment):
        if MISSING_COLON.match(comment.astext()):
            warn_of_own(source, comment, "this is a comment, and is not drawn (write `.. hexboard::`)")
    for raw in doctree.findall(nodes.raw):
        html = HTML_COMMENT.sub("", raw.astext())
        if REFERENCE_TAG.search(html):
            warn_of_own(source, raw, "this tag is not drawn (use the role `hexref` here)")
        if TAG.search(html):
            warn_of_own(source, raw, "this tag is not drawn (put it in a `hexboard` fence or directive)")
