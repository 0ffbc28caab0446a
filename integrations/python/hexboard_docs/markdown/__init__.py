"""The Python-Markdown extension: tags and `hexboard` fences become figures, and `<hexref>` points at them."""

from collections.abc import Callable

from markdown import Extension, Markdown

from ._hosts import Page, page_of
from ._processors import register
from ._text import PageText


class HexboardExtension(Extension):
    """Its options are the keys of `hexboard.toml`."""

    def __init__(self, /, **options: object) -> None:
        super().__init__()
        self._options = options
        self.page_of: Callable[[Markdown], Page] = page_of

    def extendMarkdown(self, md: Markdown) -> None:
        register(md, lambda text: PageText(text, self.page_of(md), self._options))
