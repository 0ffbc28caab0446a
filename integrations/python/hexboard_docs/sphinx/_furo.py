"""The style that figures need in the theme Furo."""

from typing import Any

from sphinx.application import Sphinx

FIGURES = ":is(.hexboard,.hexboard-picture,.hexboard-reference)"
# Furo's switch sets an attribute where other themes set `color-scheme`.
SCHEMES = "".join(
    f"body[data-theme={scheme}] {FIGURES}{{color-scheme:{scheme}}}" for scheme in ("light", "dark")
)
# Furo gives a figure no margin, so a caption would sit nearer to the next board than to its own.
MARGINS = (
    ":where(.article-container) figure.hexboard:where(:not(.align-left,.align-right)){margin:1.5em .5em}"
)
STYLE = f"<style>{MARGINS}@media screen{{{SCHEMES}}}</style>\n"


def add_style(app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: object) -> None:
    has_figures = 'class="hexboard' in context.get("body", "")
    if has_figures and not app.builder.name.startswith("epub"):
        context["metatags"] = context.get("metatags", "") + STYLE
