"""Lets pictures follow Furo's switch, which sets an attribute where other themes set `color-scheme`."""

from typing import Any

from sphinx.application import Sphinx

FIGURES = ":is(.hexboard,.hexboard-picture,.hexboard-reference)"
RULES = "".join(
    f"body[data-theme={scheme}] {FIGURES}{{color-scheme:{scheme}}}" for scheme in ("light", "dark")
)


def follow_the_switch(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: object
) -> None:
    has_figures = 'class="hexboard' in context.get("body", "")
    if has_figures and not app.builder.name.startswith("epub"):
        context["metatags"] = f"{context.get('metatags', '')}<style>@media screen{{{RULES}}}</style>\n"
