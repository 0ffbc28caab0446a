"""The directive, which notes one diagram and the lines that its pieces stand on."""

from collections.abc import Callable

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from .._protocol import Part
from ._nodes import Diagram, hexboard_diagram
from ._source import current_source


class AnyOption(dict[str, Callable[[str], str]]):
    """Takes every name, since docutils drops a whole directive for one option that it does not know."""

    def __bool__(self) -> bool:
        return True

    def __missing__(self, name: str) -> Callable[[str], str]:
        return lambda value: value or ""


class Places:
    """Finds the lines of a directive's pieces, when they are asked for in order.

    They are looked up in its text, since docutils keeps no line for an option or an argument, and MyST's count
    of the content's lines depends on its version.
    """

    def __init__(self, file: str, first_line: int, lines: list[str]) -> None:
        self._file = file
        self._first_line = first_line
        self._lines = lines
        self._next = 0

    def placed(self, text: str, sign: str | None = None) -> dict[str, object]:
        """`text` with its place, which is the next line that holds `sign`, or else the start of `text`."""
        wanted = _unspaced(sign or text.partition("\n")[0])
        later = range(self._next, len(self._lines)) if wanted else []
        index = next((index for index in later if wanted in _unspaced(self._lines[index])), None)
        if index is not None:
            self._next = index + 1
        return {"text": text, "file": self._file, "line": self._first_line + (index or 0)}


class HexboardDirective(SphinxDirective):
    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec = AnyOption()

    def run(self) -> list[nodes.Node]:
        diagram = Diagram("\n".join([*self.arguments, *self.content]), part=self._part())
        # Its roles mean what they do at this place in the page, so it cannot be parsed later.
        if caption := self.options.get("caption") or self.options.get("title"):
            diagram.caption_text = caption
            diagram.parsed_caption = self.state.inline_text(caption, self.lineno)
        node = hexboard_diagram(diagram=diagram, is_block=True)
        self.set_source_info(node)
        return [node]

    def _part(self) -> Part:
        places = self._places()
        argument = places.placed("".join(self.arguments))
        attributes = [(name, places.placed(value, f"{name}:")) for name, value in self.options.items()]
        content = places.placed("\n".join(self.content).lstrip("\n"))
        return {"directive": argument, "attributes": attributes, "source": content, "as": "picture"}

    def _places(self) -> Places:
        file, line = self.get_source_info()
        first_line = line or 1
        source = current_source(self.env)
        # Older versions of MyST leave the options out of `block_text`.
        if source and file == source.path:
            return Places(source.path, first_line, source.lines[first_line - 1 :])
        return Places(file or "", first_line, self.block_text.split("\n"))


def _unspaced(line: str) -> str:
    """The parsers change indents and tabs."""
    return "".join(line.split())
