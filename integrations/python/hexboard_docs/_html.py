"""The HTML that Sphinx and MkDocs both read and write."""

import re
from html import escape

from hexboard._native import Figure

HTML_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
# In pixels.
LEAST_STEPPER_WIDTH = 200


def room_for(figure: Figure) -> int:
    """The width in pixels of the picture with its steps."""
    return max(figure.width, LEAST_STEPPER_WIDTH) if figure.has_steps else figure.width


def boxed(figure: Figure, width: str | None = None) -> str:
    """The picture in a box that the host can align, and that keeps the steps' controls to its width."""
    picture = figure.stretched_picture_html() if width else figure.picture_html()
    width = escape(width or f"{room_for(figure)}px")
    style = f"display:inline-block;width:{width};max-width:100%;text-align:center;vertical-align:middle"
    return f'<span class="hexboard-picture" style="{style}">{picture}</span>'
