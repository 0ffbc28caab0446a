"""Markdown's own spellings of a diagram, in Sphinx with MyST."""

import re
import shutil
import textwrap
from pathlib import Path

import hexboard

INDEX = "_build/html/index.html"
GAME = "(;GM[11]SZ[3]PB[Ann];B[a1];W[b2])"
# Each has a diagram at the line `@`, behind the markers that it starts with.
PLACES = [
    "@",
    "Text\n@\nmore text",
    "- Item\n\n  @\n\n- Item",
    "> Quote\n>\n> @",
    "````{note}\n@\n````",
    "- Item\n\n  :::{note}\n  @\n  :::",
    "<details>\n\n@\n\n</details>",
]


def start(site, text):
    conf = 'extensions = ["hexboard_docs.sphinx", "myst_parser"]\nexclude_patterns = ["_*"]\n'
    site.write("conf.py", conf + 'myst_enable_extensions = ["colon_fence", "attrs_block"]\n')
    site.write("index.md", "# Title\n\n" + text)
    site.write("game.sgf", GAME)


def placed(place, diagram):
    line = re.search("^(.*)@", place, re.MULTILINE)
    return place.replace(line[0], textwrap.indent(diagram, line[1]))


def alt(source, **options):
    return hexboard.parse(source, **options).alt


def test_each_spelling_is_drawn_wherever_it_stands_and_later_lines_keep_their_numbers(site):
    diagrams = [
        "```hexboard upto=1\n" + GAME + "\n```",
        "~~~{.hexboard file=game.sgf\nupto=1}\n~~~",
        "![É](game.sgf){.hexboard\n  upto=1 alt='" + alt(GAME, upto=1) + "'}",
        '<hexboard size="3"\n  contents="R a1"/>',
    ]
    blocks = [placed(place, diagram) for place in PLACES for diagram in diagrams]
    start(site, "\n\nText\n\n".join([*blocks, "{ref}`nowhere`"]))
    messages = site.sphinx("html")
    assert re.findall(r"index.md:(\d+): WARNING", messages) == [str(site.line_of("index.md", "nowhere"))]
    descriptions = [alt(GAME, upto=1)] * 3 + ["Hex board, 3 by 3. Red: a1."]
    assert site.descriptions(INDEX) == descriptions * len(PLACES)
    assert not site.page(INDEX).select("pre, p figure")
    assert "hexboard-found" not in Path(INDEX).read_text()


def test_tags_stand_among_words_and_in_html_for_every_builder(site):
    page = """
A <hexboard id="small" size="2" float="inline" caption="Two"/> and [a link](#small).

<details><summary>Answer</summary>
<hexboard extends="small" contents="R a1"/>
</details>

| a | b |
|---|---|
| <hex>R3 C3</hex> | c |
"""
    start(site, page)
    site.sphinx("html", "-W")
    built = site.page(INDEX)
    assert built.select_one("p #small .hexboard-caption").text == "Two"
    assert len(built.select("#small")) == 1
    assert built.select(built.find("a", string="a link")["href"])
    assert built.select_one("details svg")["aria-label"] == alt('size=2 contents="R a1"')
    assert built.select("td svg")
    site.sphinx("latex", "-W")
    assert len(list(Path("_build/latex").glob("hex-*.pdf"))) == 3
    site.sphinx("text", "-W")
    assert alt("size=2") in Path("_build/text/index.txt").read_text()


def test_directives_and_other_spellings_extend_each_other_in_order(site):
    page = """
<hexboard id="one" size="3" contents="R a1"/>

```hexboard
:name: two
:extends: one

contents="R a2"
```

```{.hexboard #three extends=two}
contents="R a3"
```

{#four}
```hexboard
extends=three contents="R b1"
```

<hexboard extends="four" contents="R b2"/>

```hexboard game.sgf
```
"""
    start(site, page)
    site.sphinx("html", "-W")
    cells = ["a1", "a2", "a3", "b1", "b2"]
    growing = [alt("size=3", contents=["R", *cells[:count]]) for count in range(1, 6)]
    assert site.descriptions(INDEX) == [*growing, alt(GAME)]


def test_listings_stay_as_they_were_written(site):
    tag = '<hexboard size="huge"/>'
    fence = "```{.hexboard size=huge}\n```"
    start(site, f"`{tag}`\n\n    {tag}\n\n````{{code-block}} text\n{tag}\n{fence}\n````\n\n<!-- {tag} -->\n")
    site.sphinx("html", "-W")
    assert [code.text.strip() for code in site.page(INDEX).select("code, pre")] == [
        tag,
        tag,
        f"{tag}\n{fence}",
    ]


def test_an_included_file_has_its_fences_drawn_and_its_tags_reported(site):
    start(site, "```{include} _part.md\n```\n")
    site.write("_part.md", '```hexboard\nsize=2\n```\n\n<hexboard size="3"/>\n')
    assert "this tag is not drawn" in site.sphinx("html")
    assert site.descriptions(INDEX) == [alt("size=2")]


def test_a_translated_paragraph_keeps_its_tag(site):
    start(site, 'A board <hexboard size="2"/> here.\n')
    site.sphinx("gettext", "-W")
    [message] = re.findall(r'msgid "(A board.*)"', Path("_build/gettext/index.pot").read_text())
    translation = message.replace("A board", "Ein Brett")
    site.write("locales/de/LC_MESSAGES/index.po", f'msgid "{message}"\nmsgstr "{translation}"\n')
    # No other builder can share the doctrees of `gettext`.
    shutil.rmtree("_build/doctrees")
    site.sphinx("html", "-W", "-D", "language=de")
    assert site.page(INDEX).select_one(".hexboard").find_parent("p").text.startswith("Ein Brett")
