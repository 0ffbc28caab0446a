"""The role `hexref`, by which prose points at a diagram."""

import re
from itertools import takewhile

from docutils import nodes
from sphinx.util.docutils import SphinxRole

from ._nodes import Diagram, Words, hexboard_diagram
from ._source import current_source

IN_ANGLE_BRACKETS = re.compile(r"<[^<>]*>")


def own_words(written: str) -> nodes.Text:
    """What a reference says, without its tags or attributes. A heading's anchor is made before it is read."""
    return nodes.Text(IN_ANGLE_BRACKETS.sub("", written).strip())


class HexrefRole(SphinxRole):
    def run(self) -> Words:
        file, first_line = self.get_source_info()
        text = {"text": self.text, "file": str(file), "line": self._own_line(str(file), first_line or 1)}
        diagram = Diagram(self.text, part={"reference": text, "as": "inline"})
        node = hexboard_diagram("", "", own_words(self.text), diagram=diagram)
        self.set_source_info(node)
        return [node], []

    def _own_line(self, file: str, first_line: int) -> int:
        """The parsers know only the first line of its paragraph."""
        source = current_source(self.env)
        if source is None or file != source.path:
            return first_line
        opening = "`" + self.text.partition("\n")[0]
        paragraph = enumerate(takewhile(str.strip, source.lines[first_line - 1 :]), first_line)
        return next((line for line, text in paragraph if "hexref" in text and opening in text), first_line)
