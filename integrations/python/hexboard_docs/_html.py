"""The HTML that the Sphinx and Markdown extensions both write."""

from html import escape


def boxed(html: str, width: str) -> str:
    """A picture in a box that the host can align, and that keeps the steps' controls to its width."""
    style = (
        f"display:inline-block;width:{escape(width)};max-width:100%;text-align:center;vertical-align:middle"
    )
    return f'<span class="hexboard-picture" style="{style}">{html}</span>'
