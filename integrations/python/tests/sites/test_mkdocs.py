"""The plugin in MkDocs, with and without Material."""

import importlib.util
import json
import re
import textwrap
from pathlib import Path

import hexboard
import pytest

INDEX = "site/index.html"
GAME = "(;GM[11]SZ[3];B[a1];W[b2])"
USUAL = ["admonition", "attr_list", "def_list", "footnotes", "md_in_html", "pymdownx.details"]
USUAL += ["pymdownx.snippets", "pymdownx.tabbed"]
with_each_kind_of_fence = pytest.mark.parametrize(
    "extensions", [[], ["codehilite"], ["pymdownx.superfences", "pymdownx.highlight"]], ids=str
)
# Each has a diagram at the line `@`, behind the markers that it starts with.
PLACES = [
    "@",
    "Text\n@\nmore text",
    "!!! note\n    @",
    "!!! note\n\n    Text\n\n    @",
    '??? note "Solution"\n\n    @',
    '=== "Tab"\n\n    !!! note\n        @',
    "- Item\n\n    @\n\n- Item",
    "1. Item\n\n    - Inner\n\n        @",
    "> Quote\n>\n> @",
    "> > @",
    "Term\n:   Text\n\n    @",
    "<details><summary>Solution</summary>\n@\n</details>",
    "<div>\n    <div>Text</div>\n\n    @\n\n</div>",
    "Term\n: Text\n\n    @",
    "<details markdown>\n<summary>Solution</summary>\n\n@\n\n</details>",
    "Text[^1]\n\n[^1]: Note\n\n    @",
]


def start(site, text, extensions=(), options=None, **more):
    plugins = [{"hexboard": {"options": options or {}}}]
    settings = {"site_name": "Test", "markdown_extensions": [*USUAL, *extensions], "plugins": plugins}
    site.write("mkdocs.yml", json.dumps(settings | more))
    site.write("docs/index.md", text)


def placed(place, diagram):
    line = re.search("^(.*)@", place, re.MULTILINE)
    return place.replace(line[0], textwrap.indent(diagram, line[1], lambda _: True))


def alt(source, **options):
    return hexboard.parse(source, **options).alt


def test_the_released_sample_builds(site):
    site.copy("tests/released/sites/mkdocs")
    site.mkdocs("--strict")
    assert len(site.descriptions(INDEX)) == 2
    assert site.page(INDEX).select_one("figure#bridge figcaption").text.startswith("If Blue takes one *,")

    site.append("docs/index.md", '\n<hexboard size="huge"/>\n')
    place = f"index.md:{site.line_of('docs/index.md', 'huge')}"
    assert place in site.mkdocs()
    assert site.page(INDEX).select(".hexboard-error")
    site.append("mkdocs.yml", "        strict: true\n")
    assert place in site.mkdocs(fails=True)


def test_the_sample_builds_with_material(site):
    site.copy("examples/sites/mkdocs")
    assert "anchor" not in site.mkdocs("--strict")
    index = site.page(INDEX)
    framed = index.select_one("figcaption em").find_parent("figure")
    assert framed.svg and not framed.select("figure")
    assert index.select_one("figure#opening figcaption").text == "After three moves"
    assert site.descriptions(INDEX)[-1] == alt(Path("game.sgf").read_text(), upto=3)
    assert len([script for script in index("script") if "adoptedStyleSheets" in script.text]) == 1
    puzzle = site.page("site/puzzles/first/index.html")
    assert len(puzzle.select(".admonition .hexboard")) == 1
    assert len(puzzle.select("details .tabbed-block .hexboard")) == 2
    assert "adoptedStyleSheets" not in Path("site/search/search_index.json").read_text()


@with_each_kind_of_fence
def test_fences_and_tags_are_drawn_wherever_they_stand(site, extensions):
    start(site, "", extensions)
    diagrams = {
        "fence": '```hexboard\nsize=3\n\ncontents="R a1"\n```',
        "tildes": '~~~ {.hexboard}\nsize=3 contents="R a1"\n~~~',
        "tag": '<hexboard size="3"\n\n  contents="R a1" caption="`a` > [b](c) | *d*"\n/>',
        "old": "<hex>\nR3 C3 Q1\nVa1\n</hex>",
    }
    for name, diagram in diagrams.items():
        for number, place in enumerate(PLACES):
            site.write(f"docs/{name}{number}.md", placed(place, diagram))
    tag = '<hexboard size="3" contents="R a1"/>'
    site.write(
        "docs/index.md", f"## {tag} A\n\n| a | b |\n|-|-|\n| {tag} | c |\n\n- ```hexboard\n  size=2\n  ```"
    )
    site.mkdocs("--strict")
    assert len(site.page(INDEX).select("h2 svg, td svg, li > .hexboard svg")) == 3
    for name in diagrams:
        for number, place in enumerate(PLACES):
            file = f"site/{name}{number}/index.html"
            assert site.descriptions(file) == [alt(tag)], (name, place)
            content = site.page(file).select_one("[role=main]")
            assert not content.select("code, p figure"), (name, place)
            if name == "tag":
                assert content.select_one(".hexboard-caption").text == "`a` > [b](c) | *d*"


@with_each_kind_of_fence
def test_listings_are_as_they_would_be_without_the_plugin(site, extensions):
    tag = '<hexboard size="huge" caption="a & b"\n  contents="R a1"/>'
    fence = "```hexboard\nsize=huge\n```"
    listings = [
        f"Text\n\n{textwrap.indent(tag, '    ')}",
        f"Text\n\n{textwrap.indent(fence, '    ')}",
        'Text\n\n    <hexbord size="2"/> <hexboard size="2"/>',
        f"```html\n{tag}\n```",
        f"````markdown\n{fence}\n````",
        'A `<hexboard size="huge"/>` and ``<hex>R2 `C2</hex>``',
        f"<!-- {tag} -->",
        f"<!--\n{fence}\n-->",
        f"<pre>{tag}</pre>",
        "![<hexboard size=x/>](https://example.org/a '<hexboard size=x/>')",
    ]
    pages = [placed(place, listing) for place in ("@", "!!! note\n    @", "> @") for listing in listings]
    start(site, "", extensions)
    for number, page in enumerate(pages):
        site.write(f"docs/p{number}.md", page)
    site.mkdocs("--strict")
    start(site, "", extensions, plugins=[])
    site.mkdocs("--site-dir", "plain")
    for number, page in enumerate(pages):
        ours = site.page(f"site/p{number}/index.html").select_one("[role=main]")
        assert ours == site.page(f"plain/p{number}/index.html").select_one("[role=main]"), page


def test_attribute_lists_give_options_and_diagrams_extend_in_order(site):
    page = f"""
<hexboard size="3" contents="R a1"/>{{ #one .wide align=right width=200px }}

```hexboard {{ #two extends=one }}
contents="B a2"
```

<hexboard extends="two" contents="R a3"/>
{{: #three caption="Third" }}

``` {{ #four .hexboard upto=1 }}
{GAME}
```
"""
    start(site, page)
    site.mkdocs("--strict")
    page = site.page(INDEX)
    assert "float:right" in page.select_one("figure#one.hexboard.wide")["style"]
    assert page.select_one("#one svg")["width"] == "200"
    assert page.select_one("#three figcaption").text == "Third"
    assert page.select_one("#three svg")["aria-label"] == alt('size=3 contents="R a1 a3 B a2"')
    assert page.select_one("#four svg")["aria-label"] == alt(GAME, upto=1)
    assert "{" not in page.select_one("[role=main]").text


def test_a_caption_block_frames_a_diagram(site):
    if not importlib.util.find_spec("pymdownx.blocks.caption"):
        pytest.skip("this version of PyMdown Extensions has no captions")
    caption = "/// figure-caption\nThe *first* $n$\n///\n"
    page = f"```hexboard\nsize=2\n```\n{caption}\n<hexboard size=3/>\n{caption}"
    start(site, page, ["pymdownx.blocks.caption", "pymdownx.arithmatex", "pymdownx.superfences"])
    site.mkdocs("--strict")
    figures = site.page(INDEX).select("figure")
    assert [figure.svg["aria-label"] for figure in figures] == [alt("size=2"), alt("size=3")]
    assert all(figure.select("figcaption em") and figure.select(".arithmatex") for figure in figures)


def test_each_problem_is_told_at_its_line(site):
    page = """---
title: Problems
---

--8<-- "long.md"

!!! note

    ```hexboard { orientaton=diamond }
    size=2

    contents="R c9"
    ```

> <hexboard size="2"
>   contents="R d9"/>

```hexboard
--8<-- "bad.txt"
```

<hexbord size="2"/>

<hexboard size="2"> contents="R a1"/>

```hexboard { .never-closed }
size=2
"""
    start(site, page)
    site.write("long.md", "Text\n\n" * 9)
    site.write("bad.txt", 'size=2\n\ncontents="R e9"\n')
    messages = site.mkdocs()
    warnings = re.findall(r"index\.md:(\d+): (.*)", messages)
    expected = [
        ("orientaton", "did you mean `orientation`"),
        ("c9", "c9"),
        ("d9", "d9"),
        ("bad.txt", "e9"),
        ("<hexbord", "hexboard"),
        ('"2"> contents', ">"),
        ("never-closed", "never closed"),
    ]
    assert len(warnings) == len(expected), messages
    for (line, warning), (piece, message) in zip(warnings, expected, strict=True):
        assert int(line) == site.line_of("docs/index.md", piece) and message in warning, messages
    assert len(site.descriptions(INDEX)) == 4


@pytest.mark.parametrize("use_directory_urls", [True, False])
def test_picture_files_are_written_in_the_site(site, use_directory_urls):
    start(site, "", use_directory_urls=use_directory_urls)
    site.write("hexboard.toml", 'images = "files"')
    site.write("docs/a/b.md", f"```hexboard {{steps=on}}\n{GAME}\n```\n\n" * 2)
    site.mkdocs("--strict")
    page = Path("site/a/b/index.html" if use_directory_urls else "site/a/b.html")
    script, picture, _ = site.page(page).select("figure [src]")
    assert (page.parent / picture["src"]).read_text() == hexboard.to_svg(GAME, theme="auto")
    assert "hexboard-steps" in (page.parent / script["src"]).read_text()
    assert sorted(path.name for path in Path().iterdir()) == ["docs", "hexboard.toml", "mkdocs.yml", "site"]


def test_the_released_settings_hold(site):
    options = {"format": "png", "image_dir": "docs/art", "image-url": "/art", "theme": "look.toml"}
    options |= {"coords": ["top", "left"], "last_move": True, "max-pixels": 10**7}
    plugins = [{"hexboard": {"options": options}}]
    start(site, "<hexboard size=2/>\n\n<hexboard size=5/>", plugins=plugins)
    site.write("look.toml", "[sizes]\ncoordinates = 0.3\n")
    site.mkdocs("--strict")
    address = site.page(INDEX).select_one(".hexboard img")["src"]
    picture = hexboard.to_png("size=2", coords="top left", theme="look.toml")
    assert Path(f"site{address}").read_bytes() == Path(f"docs{address}").read_bytes() == picture
    assert "index.md:3" in site.mkdocs("--strict", fails=True, HEXBOARD_MAX_SIDE="4")

    start(site, "<hexboard size=2/>", options={"images": "links"})
    site.mkdocs("--strict", HEXBOARD_BASE="/hex")
    assert site.page(INDEX).select_one(".hexboard img")["src"].startswith("/hex/")
    start(site, "", options={"scael": 2})
    assert "did you mean `scale`" in site.mkdocs(fails=True)


def test_an_excerpt_in_a_blog_reaches_its_picture(site):
    if not importlib.util.find_spec("material.plugins.blog"):
        pytest.skip("this version of Material has no blog")
    start(site, "", theme="material", plugins=["blog", {"hexboard": {"options": {"images": "files"}}}])
    site.write("docs/blog/posts/a.md", "---\ndate: 2020-01-02\n---\n# A\n\n<hexboard size=2/>\n")
    site.mkdocs("--strict")
    for page in map(Path, ["site/blog/index.html", "site/blog/2020/01/02/a/index.html"]):
        assert (page.parent / site.page(page).select_one(".hexboard img")["src"]).is_file()


def test_a_title_is_the_pages_own_markdown(site):
    title = "**{red}** plays [on](other.md) <b>and</b> `<wins>`"
    start(
        site, f'É <hexboard extends="game" alt="É"/>{{ title="{title}" }}', options={"sources.game": "g.sgf"}
    )
    site.write("g.sgf", "(;GM[11]SZ[3]PB[_Ann_];B[a1])")
    site.write("docs/other.md", "# Other")
    site.mkdocs("--strict")
    caption = site.page(INDEX).select_one(".hexboard-caption")
    assert caption.text == "_Ann_ plays on <b>and</b> <wins>"
    assert (caption.strong.text, caption.a["href"], caption.code.text) == ("_Ann_", "other/", "<wins>")


def test_check_agrees_with_the_build(site):
    places = [placed(place, "```hexboard\nsize=2\n```") for place in PLACES]
    page = "\n\nText\n\n".join([*places, "![](game.sgf){.hexboard}", '<hexboard size="2"/>{ upto=0 }'])
    start(site, page)
    site.write("docs/game.sgf", GAME)
    site.mkdocs("--strict")
    assert len(site.descriptions(INDEX)) == len(PLACES) + 2
    assert f"{len(PLACES) + 2} diagrams" in site.run("hexboard", "check", "docs/index.md")

    start(site, '```hexboard\n--8<-- "docs/game.sgf"\n```\n')
    site.mkdocs("--strict")
    assert site.descriptions(INDEX) == [alt(GAME)]
    assert "0 errors, 0 warnings, 1 not judged" in site.run("hexboard", "check", "docs/index.md")
