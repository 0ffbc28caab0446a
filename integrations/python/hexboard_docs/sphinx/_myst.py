"""Markdown's own spellings of a diagram, which MyST does not know.

The core finds them in the page's text. Each is then replaced by a mark that MyST does know: a directive for a fence,
and a role for a tag or an image. A mark has as many lines as its diagram, so every warning keeps its line.
"""

import re
from collections.abc import Callable
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.util.docutils import SphinxDirective, SphinxRole

from .._protocol import Part
from ._nodes import Diagram, Words, hexboard_diagram
from ._role import own_words
from ._source import Source, current_source

# Ahead of MyST, which takes a copy of its settings at the usual priority.
EARLY = 400
MARK = "hexboard-found"
ROLE = re.compile(rf"\{{{MARK}\}}`(\d+)[^`]*`")
OPENING_FENCE = re.compile(r"(`{3,}|~{3,}|:{3,}).*")
# A fence that MyST takes for the directive: its name has braces, or is followed by no attribute or by an option.
DIRECTIVE = re.compile(r"[`~:]+ *(\{hexboard\}|hexboard( +[\w/][^={\n]*| *)(\n|$)|hexboard .*\n[ >]*:\w)")
REFERENCE_ROLE = "{hexref}"
REFERENCE_TAG = "<hexref"
QUOTE_MARKERS = re.compile(r"[ \t>]*")


def setup(app: Sphinx) -> None:
    app.add_directive(MARK, FoundFence)
    app.add_role(MARK, FoundInText())
    app.connect("config-inited", _claim_fences, priority=EARLY)


def _claim_fences(app: Sphinx, config: Config) -> None:
    """Makes a fence with no braces round its name a directive too, which also holds in an included file."""
    if "myst_fence_as_directive" in config:
        config.myst_fence_as_directive = {*config.myst_fence_as_directive, "hexboard"}


def whole_text(source: Source) -> Part:
    return {"text": source.text, "syntax": "myst"}


def mark_diagrams(app: Sphinx, docname: str, text: list[str]) -> None:
    source = current_source(app.env)
    if source is None or source.text != text[0] or not _is_myst(app.config, source.path):
        return
    if "hex" not in source.text.lower():
        return
    reply = source.site.answer({"page": source.path, "parts": [whole_text(source)], "stage": "find"})
    source.spans = []
    pieces = []
    at = 0
    for span in [figure["span"] for part in reply["parts"] for figure in part]:
        start = span["start"]
        written = source.data[start : span["end"]].decode()
        if DIRECTIVE.match(written) or written.startswith(REFERENCE_ROLE):
            continue
        before = source.data[source.data.rfind(b"\n", 0, start) + 1 : start].decode()
        pieces += [source.data[at:start].decode(), _mark(len(source.spans), written, before)]
        source.spans.append(span)
        at = span["end"]
    text[0] = "".join([*pieces, source.data[at:].decode()])


def _is_myst(config: Config, path: str) -> bool:
    # In its plain modes, MyST has no directives and no roles.
    if "myst_fence_as_directive" not in config or config.myst_commonmark_only or config.myst_gfm_only:
        return False
    return any(path.endswith(suffix) for suffix, kind in config.source_suffix.items() if kind == "markdown")


def _mark(number: int, written: str, before: str) -> str:
    """`before` is what stands before the diagram on its first line."""
    if opening := OPENING_FENCE.match(written):
        return f"{opening[1]}{{{MARK}}} {number}{written[opening.end() :]}"
    # The role's later lines must stay in the same quote or list, and must not be blank.
    markers = QUOTE_MARKERS.findall(before)[0]
    later_lines = f"\n{markers.ljust(len(before))}." * written.count("\n")
    return f"{{{MARK}}}`{number}{later_lines}`"


def _node(source: Source | None, number: str, parse_title: Callable[[str], Words] | None) -> hexboard_diagram:
    assert source and source.spans, "a mark stands only in a page that was searched"
    span = source.spans[int(number)]
    written = source.data[span["start"] : span["end"]].decode()
    node = hexboard_diagram(diagram=Diagram(written, start=span["start"], parse_title=parse_title))
    if written.lower().startswith(REFERENCE_TAG):
        node += own_words(written)
    return node


class FoundFence(SphinxDirective):
    has_content = True
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        node = _node(current_source(self.env), self.arguments[0], self._parse_title)
        node["is_block"] = True
        self.set_source_info(node)
        return [node]

    def _parse_title(self, title: str) -> Words:
        return self.state.inline_text(title, self.lineno)


class FoundInText(SphinxRole):
    def run(self) -> Words:
        # One instance serves every use of the role, so its attributes will have changed by the time of the call.
        inliner: Any = self.inliner
        line = self.lineno

        def parse_title(title: str) -> Words:
            words: Words = inliner.parse(title, line, None, inliner.parent)
            return words

        node = _node(current_source(self.env), self.text.split()[0], parse_title)
        self.set_source_info(node)
        return [node], []


def free_from_html(document: nodes.document, source: Source) -> None:
    """Makes a node of each mark in a block of HTML, where MyST reads no role."""
    for raw in list(document.findall(nodes.raw)):
        first, *rest = ROLE.split(raw.astext())
        if not rest:
            continue
        pieces: list[nodes.Element] = [nodes.raw("", first, format="html")]
        for number, html in zip(rest[::2], rest[1::2], strict=True):
            pieces += [_node(source, number, None), nodes.raw("", html, format="html")]
        raw.replace_self(pieces)
