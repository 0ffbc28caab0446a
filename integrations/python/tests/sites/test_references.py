"""Prose that points at a diagram, in Sphinx and MkDocs."""

import json
import re
import shutil
from pathlib import Path

import pytest

CONF = """
project = "book"
version = "1"
copyright = "the authors"
extensions = ["hexboard_docs.sphinx", "myst_parser"]
exclude_patterns = ["_build"]
"""
RST = """\
Moves
=====

.. hexboard:: size=3 moves="a1 b2 (c1)" steps=on id=first
   :caption: It ends with :hexref:`2`

.. hexboard:: size=4 moves="d4"

After :hexref:`1`
-----------------

Take :hexref:`a1--a2`, or :hexref:`2 <of=first variation=2>`.

=================== ==============
:hexref:`1 <first>` :hexref:`B 9`
=================== ==============
"""
MARKDOWN = """\
# Moves

{first}

<hexboard size=4 moves="d4" />

## After <hexref>1</hexref>

Take <hexref>a1--a2</hexref>, or <hexref of="first" variation="2">2</hexref>.

| one | two |
|---|---|
| <hexref of="first">1</hexref> | <hexref>B 9</hexref> |
"""
FIRST = 'size=3 moves="a1 b2 (c1)" steps=on id=first'
TITLE = '{title="It *ends* with <hexref variation=1>2</hexref>"}'
FENCE = f"```hexboard {TITLE}\n{FIRST}\n```"
OWN_CAPTION = '<figcaption markdown="span">It ends with <hexref>2</hexref></figcaption>'
OWN_FIGURE = f"<figure markdown>\n<hexboard {FIRST} />\n{OWN_CAPTION}\n</figure>"
PAGES = {
    "rst": ("moves.rst", RST),
    "myst-directive": (
        "moves.md",
        MARKDOWN.format(first=f"```{{hexboard}}\n:caption: It ends with {{hexref}}`2`\n\n{FIRST}\n```"),
    ),
    "myst-title": ("moves.md", MARKDOWN.format(first=FENCE)),
}
# Each reference as it reads, with the number of its diagram and the cells that it lights.
EXPECTED = [
    ("Blue 2", "1", "b2"),
    ("Red 1", "2", "d4"),
    ("a1--a2", "2", "a1 a2"),
    # The picture shows another line, so there is no cell to light.
    ("Blue 2", "1", ""),
    ("Red 1", "1", "a1"),
    ("Blue 9", None, None),
]


def references(page):
    return [
        (
            span.svg["aria-label"] if span.svg else span.text,
            span.get("data-hexboard-of"),
            span.get("data-hexboard-cells"),
        )
        for span in page.select(".hexboard-reference")
    ]


def scripts(page):
    return [script for script in page("script") if "hexboard" in script.text]


def start(site, name, text):
    site.write("conf.py", CONF)
    site.write("index.rst", "Book\n====\n\n.. toctree::\n\n   moves\n")
    site.write(name, text)


@pytest.mark.parametrize(("name", "text"), PAGES.values(), ids=PAGES)
def test_sphinx_has_them_in_a_caption_a_heading_and_a_table(site, name, text):
    start(site, name, text)
    site.sphinx("html", "-W")
    page = site.page("_build/html/moves.html")
    assert references(page) == EXPECTED
    assert all(page.select(f"{place} .hexboard-reference") for place in ["figcaption", "#after-1 h2", "td"])
    assert len(scripts(page)) == 1
    index = site.page("_build/html/index.html")
    assert index.select_one(".toctree-wrapper .toctree-l2").text == "After Red 1"
    assert not references(index) and not scripts(index)

    site.sphinx("text", "-W")
    plain = Path("_build/text/moves.txt").read_text()
    assert all(words in plain for words in ["with Blue 2", "After Red 1\n==", "Take a1--a2, or Blue 2."])


def test_a_stone_in_latex_does_not_spread_the_lines(site):
    lines = "\nOne\n\nTwo\n\nThree :hexref:`B 14`\n\nFour\n"
    start(site, "moves.rst", RST.replace("Moves\n=====", "Moves :hexref:`R`\n" + "=" * 20) + lines)
    site.sphinx("latex", "-W")
    for _ in range(2):
        site.run("env", "-C", "_build/latex", "pdflatex", "-halt-on-error", "book.tex")
    assert Path("_build/latex/book.toc").read_text().count("hexrefstone") == 2
    boxes = site.run("pdftotext", "-bbox", "_build/latex/book.pdf", "-")
    one, two, three, four = map(float, re.findall(r'yMax="([\d.]+)">(?:One|Two|Three|Four)<', boxes))
    assert [three - two, four - three] == pytest.approx([two - one] * 2, abs=0.01)


def test_an_epub_has_stones_and_no_script(site):
    start(site, "moves.rst", RST)
    site.sphinx("epub", "-W")
    site.run("java", "-jar", shutil.which("epubcheck"), "_build/epub/book.epub")
    page = site.page("_build/epub/moves.xhtml")
    stones = page.select("img.hexboard-reference")
    assert [stone["alt"] for stone in stones] == [words for words, _, _ in EXPECTED if " " in words]
    assert all("1.15em" in stone["style"] for stone in stones)
    assert "Take a1--a2" in page.text and not scripts(page)


@pytest.mark.parametrize(("name", "role"), [("moves.rst", ":hexref:"), ("moves.md", "{hexref}")])
def test_a_stale_role_is_warned_of_at_its_line(site, name, role):
    _, text = PAGES["rst" if name.endswith("rst") else "myst-title"]
    start(site, name, f"{text}\nThere is\nno {role}`77` here.\n")
    [warning] = re.findall(".*WARNING.*", site.sphinx("html"))
    assert f"{name}:{site.line_of(name, '77')}: " in warning and "no move 77" in warning
    assert "no 77 here" in site.page("_build/html/moves.html").text


def test_a_tag_that_myst_hides_from_the_search_is_warned_of(site):
    start(site, "moves.md", "# Moves\n\n```{hexboard}\n:caption: <hexref>R</hexref>\n\nsize=2\n```\n")
    assert "use the role `hexref`" in site.sphinx("html")


def test_a_translated_role_finds_its_diagram(site):
    start(site, "moves.rst", RST + "\nSee :hexref:`d4`.\n")
    site.write("locales/de/LC_MESSAGES/moves.po", 'msgid "See :hexref:`d4`."\nmsgstr "Siehe :hexref:`c4`."\n')
    site.sphinx("html", "-W", "-D", "language=de")
    assert references(site.page("_build/html/moves.html")) == [*EXPECTED, ("c4", "2", "c4")]


def test_a_players_name_in_a_title_is_no_reference(site):
    game = "(;GM[11]SZ[3]PB[<hexref>R</hexref>];B[a1])"
    start(site, "moves.md", f'# Moves\n\n```hexboard {{title="{{red}} wins"}}\n{game}\n```\n')
    site.sphinx("html", "-W")
    assert "<hexref>R</hexref> wins" in site.page("_build/html/moves.html").figcaption.text


@pytest.mark.parametrize(
    "first", [OWN_FIGURE, FENCE, f"<hexboard {FIRST} />{TITLE}"], ids=["own", "fence", "tag"]
)
def test_mkdocs_has_them_in_a_caption_a_heading_and_a_table(site, first):
    site.write("docs/index.md", MARKDOWN.format(first=first))
    settings = {"site_name": "Test", "markdown_extensions": ["md_in_html"], "plugins": ["hexboard"]}
    site.write("mkdocs.yml", json.dumps(settings))
    site.mkdocs("--strict")
    page = site.page("site/index.html")
    assert references(page) == EXPECTED
    assert all(page.select(f"{place} .hexboard-reference") for place in ["figcaption", "h2", "td"])
    assert page.select_one('a[href="#after-red-1"]').text == "After Red 1"
    assert len(scripts(page)) == 1
