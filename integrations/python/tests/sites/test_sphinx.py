"""The extension in Sphinx and MyST."""

import re
import shutil
import zipfile
from pathlib import Path

import hexboard
import pytest

INDEX = "_build/html/index.html"
GAME = "(;GM[11]SZ[3];B[a1];W[b2])"


def start(site, text, settings=""):
    conf = 'extensions = ["hexboard_docs.sphinx", "myst_parser"]\nnumfig = True\n'
    site.write("conf.py", conf + settings)
    site.write("index.rst", "Title\n=====\n\n" + text)


def alt(source, **options):
    return hexboard.parse(source, **options).alt


def warnings_at(messages):
    """By file and line."""
    return dict(re.findall(r"([\w.]+:\d+): WARNING: (.*)", messages))


def test_the_released_sample_builds(site):
    site.copy("tests/released/sites/sphinx")
    site.sphinx("html", "-W")
    assert len(site.descriptions(INDEX)) == 2
    assert site.page(INDEX).select("figure#bridge, figure #bridge")
    site.sphinx("latex", "-W")
    assert len(list(Path("_build/latex").glob("hex-*.pdf"))) == 2
    assert "\\caption{If Blue takes one *" in Path("_build/latex/shapes.tex").read_text()

    site.append("index.rst", '\n.. hexboard::\n\n   contents="R a1"\n   size=huge\n')
    place = f"index.rst:{site.line_of('index.rst', 'size=huge')}"
    assert f"{place}: WARNING" in site.sphinx("html")
    assert "size=huge" in site.page(INDEX).select_one(".hexboard-error").text
    site.append("conf.py", "hexboard_options['strict'] = True\n")
    assert place in site.sphinx("html", fails=True)


def test_the_sample_as_web_pages(site):
    site.copy("examples/sites/sphinx")
    site.sphinx("html", "-W", "-j", "2")
    index = site.page(INDEX)
    links = {link.text: link["href"] for link in index.select("p a.internal")}
    reply = index.select_one("figure.align-right")
    assert reply.select_one("figcaption em").text == "at once"
    assert reply.select("figcaption .math") and reply.select('figcaption a[href="#browne"]')
    assert reply.svg["aria-label"] == "Blue has intruded, and Red has replied"
    assert (links["Fig. 1"], links["the reply"], links["Fig. 3"]) == ("#bridge", "#reply", "#opening")
    assert index.select("#bridge") and index.select("#reply") and index.select("#opening")
    assert len(index.select("p .hexboard-picture")) == 1
    assert alt(Path("game.sgf").read_text(), upto=3) in site.descriptions(INDEX)

    puzzle = site.page("_build/html/puzzle.html")
    assert [link["href"] for link in puzzle.select("section > p a")] == ["#red-to-move", "index.html#bridge"]
    assert puzzle.select_one("figcaption strong").text == "win"
    assert len(site.descriptions("_build/html/puzzle.html")) == 3

    site.sphinx("singlehtml", "-W")
    whole = site.page("_build/singlehtml/index.html")
    assert len(whole.select("[data-hexboard-steps]")) == 2
    assert len([script for script in whole("script") if "hexboard" in script.text]) == 1


def test_the_sample_in_print_from_the_cache_of_another_builder(site):
    site.copy("examples/sites/sphinx")
    site.sphinx("text", "-W")
    opening = hexboard.render(Path("game.sgf").read_text(), "text", upto=3).decode()
    assert all(line.strip() in Path("_build/text/index.txt").read_text() for line in opening.splitlines())
    assert "0 added, 0 changed" in site.sphinx("man", "-W")
    assert "After three moves" in Path("_build/man/shapes.1").read_text()

    site.sphinx("latex", "-W")
    for _ in range(2):
        log = site.run("env", "-C", "_build/latex", "pdflatex", "-halt-on-error", "shapes.tex")
    assert "undefined" not in log and "multiply" not in log
    assert len(set(re.findall(r"hex-\w+", Path("_build/latex/shapes.tex").read_text()))) == 10
    printed = " ".join(site.run("pdftotext", "_build/latex/shapes.pdf", "-").split())
    assert "Fig. 1: If Blue takes one *" in printed and "The two stones in Fig. 1 " in printed


def test_the_sample_passes_epubcheck(site):
    site.copy("examples/sites/sphinx")
    site.append("puzzle.md", '\n{ref}`Back <Fig:One>`\n\n```hexboard\nsize=2 id="Fig:One"\n```\n')
    # MathJax would be a script from the web.
    site.append("conf.py", "exclude_patterns = ['_build']\nmathjax_path = 'data:,'\n")
    site.sphinx("epub", "-W")
    site.run("java", "-jar", shutil.which("epubcheck"), "_build/epub/shapes.epub")
    with zipfile.ZipFile("_build/epub/shapes.epub") as book:
        assert len([name for name in book.namelist() if name.endswith(".svg")]) == 11
        assert b"hexboard-steps" not in book.read("puzzle.xhtml")


def test_each_way_to_write_the_directive(site):
    page = f"""
.. hexboard:: size=2 contents="R a1"

.. hexboard::
   size=3
   contents="R a2"

.. hexboard:: size=4

   contents="R a3"

.. hexboard:: https://hexworld.org/board/#5c1,a4

.. note::

   - .. hexboard::
        :upto: 1
        :last_move: on
        :class: one Two
        :scale: 50%

        {GAME}

.. hexboard:: /games/a game (1).sgf
   :width: 50%

.. only:: latex

   .. hexboard:: size=6 id=hidden

.. hexboard::
   :extends: hidden
   :width: 300px
"""
    start(site, page)
    site.write("games/a game (1).sgf", GAME)
    site.sphinx("html", "-W")
    written = [f'size={row + 1} contents="R a{row}"' for row in (1, 2, 3)]
    expected = [
        *map(alt, written),
        alt("https://hexworld.org/board/#5c1,a4"),
        alt(GAME, upto=1),
        alt(GAME),
        alt("size=6"),
    ]
    assert site.descriptions(INDEX) == expected
    page = site.page(INDEX)
    half = re.search(r'width="(\d+)"', hexboard.to_svg(GAME, scale=0.5))[1]
    assert page.select_one("figure.one.two svg")["width"] == half
    assert page.select('.hexboard-picture[style*="width:50%"] svg[style^="width:100%"]')
    assert page.select('svg[width="300"]')


def test_each_problem_is_told_at_its_line(site):
    page = """
.. hexboard::
   :orientaton: diamond
   :nmae: first
   :align: middle

   size=2

   contents="R c9"

.. hexboard:: missing.sgf

.. hexboard:: bad.txt

   left over

.. hexboard::
   :upto: soon

   size=3

.. hexboard:

   size=3

.. toctree::

   other
"""
    start(site, page)
    site.write("bad.txt", '<hexboard size=2\ncontents="R d9"/>\n')
    other = '# Other\n\n```{hexboard}\n:captoin: A\n\nsize=2\ncontents="R e9"\n\n```\n\n<hexbord size="2"/>\n'
    site.write("other.md", other)
    warnings = warnings_at(site.sphinx("html"))
    for file, piece, message in [
        ("index.rst", ":orientaton:", "did you mean `orientation`"),
        ("index.rst", ":nmae:", "did you mean `name`"),
        ("index.rst", ":align:", "left, right, center"),
        ("index.rst", "c9", "c9"),
        ("index.rst", "missing.sgf", "cannot read missing.sgf"),
        ("index.rst", "left over", "`left` is no part of an attribute"),
        ("index.rst", ":upto:", "soon"),
        ("bad.txt", "d9", "d9"),
        ("other.md", ":captoin:", "did you mean `caption`"),
        ("other.md", "e9", "e9"),
        ("other.md", "<hexbord", "hexboard"),
    ]:
        assert message in warnings.pop(f"{file}:{site.line_of(file, piece)}")
    [comment] = warnings.values()
    assert "this is a comment" in comment
    assert len(site.descriptions(INDEX)) == 3


def test_pages_may_share_an_id_when_read_in_parallel(site):
    start(site, ":ref:`far <p3#start>` :ref:`alone`\n\n.. toctree::\n   :glob:\n\n   p*\n")
    for size in range(2, 9):
        text = f"Start\n=====\n\n:numref:`start`\n\n.. hexboard:: size={size} id=start caption=A\n"
        site.write(f"p{size}.rst", text + "\n.. hexboard:: extends=start\n")
    site.append("p8.rst", '\n.. hexboard:: size=2 id=alone caption="On its own"\n')
    site.sphinx("html", "-W", "-j", "2")
    links = {link.text: link["href"] for link in site.page(INDEX).select("section > p a")}
    assert links["far"].startswith("p3.html#") and links["On its own"] == "p8.html#alone"
    assert site.page("_build/html/p4.html").select_one("section > p a").text == "Fig. 3"
    assert site.descriptions("_build/html/p4.html") == [alt("size=4")] * 2
    site.append("index.rst", "\n:ref:`start`\n")
    assert "several pages have a diagram with the id `start`" in site.sphinx("html")


def test_a_change_to_any_file_draws_the_page_again(site):
    start(site, ".. hexboard:: game.sgf\n\n.. hexboard:: extends=final contents='E A:b1'\n")
    site.write("game.sgf", GAME)
    site.sphinx("html")
    assert "0 added, 0 changed" in site.sphinx("html")

    def assert_is_redrawn():
        before = site.page(INDEX).select("figure")
        site.sphinx("html", "-W")
        assert site.page(INDEX).select("figure") != before

    fonts = Path("/usr/share/fonts/truetype/dejavu")
    shutil.copy(fonts / "DejaVuSans.ttf", "font.ttf")
    site.write("hexboard.toml", 'theme = "look.toml"\n[sources]\nfinal = "final.sgf"\n')
    site.write("look.toml", 'font = "font.ttf"\n')
    site.write("final.sgf", GAME)
    assert_is_redrawn()
    for name, text in [
        ("game.sgf", GAME.replace("a1", "a2")),
        ("final.sgf", GAME.replace("a1", "a3")),
        ("look.toml", 'font = "font.ttf"\n[sizes]\nlabel = 0.3\n'),
    ]:
        site.write(name, text)
        assert_is_redrawn()
    shutil.copy(fonts / "DejaVuSerif.ttf", "font.ttf")
    assert_is_redrawn()


@pytest.mark.parametrize("builder", ["html", "dirhtml"])
def test_picture_files_are_reached_from_a_nested_page(site, builder):
    start(site, ".. toctree::\n\n   a/b\n", "hexboard_options = {'format': 'png'}")
    site.write("a/b.rst", f"B\n=\n\n.. hexboard::\n   :steps: on\n\n   {GAME}\n")
    site.sphinx(builder, "-W")
    page = Path("_build/html/a/b.html" if builder == "html" else "_build/dirhtml/a/b/index.html")
    picture, script = site.page(page).select("figure [src], [role=main] script[src]")
    assert (page.parent / picture["src"]).read_bytes() == hexboard.to_png(GAME)
    assert "hexboard-steps" in (page.parent / script["src"]).read_text()


def test_settings_come_from_options_and_variables(site):
    options = {"images": "links", "coords": ["top", "left"], "last_move": "on", "max_pixels": 10**7}
    start(site, ".. hexboard:: size=2\n\n.. hexboard:: size=5\n", f"hexboard_options = {options}")
    assert "needs the address of a service" in site.sphinx("html", fails=True)
    assert "WARNING" in site.sphinx("html", HEXBOARD_BASE="/hex", HEXBOARD_MAX_SIDE="4")
    [picture] = site.page(INDEX).select("figure img")
    assert picture["src"].startswith("/hex/")
    site.sphinx("html", "-W", HEXBOARD_BASE="/hex")
    assert len(site.page(INDEX).select("figure img")) == 2


def test_a_page_is_read_again_when_its_missing_file_appears(site):
    start(site, ".. hexboard:: late.sgf\n\n.. toctree::\n   :glob:\n\n   p*\n")
    for number in range(6):
        site.write(f"p{number}.rst", "Page\n====\n\n.. hexboard:: size=2\n")
    assert "no such file" in site.sphinx("html", "-j", "2")
    assert "0 added, 0 changed" in site.sphinx("html")
    site.write("late.sgf", GAME)
    assert "0 added, 1 changed" in site.sphinx("html", "-W")
    assert site.descriptions(INDEX) == [alt(GAME)]


def test_a_caption_fills_its_placeholders_with_plain_text(site):
    page = r"""
:ref:`game`

.. hexboard:: game.sgf
   :name: game
   :caption: *{red}* against {blue}, in :math:`\color{red} x`

.. hexboard:: size=2 caption=Plain
   :caption: Marked *up*
"""
    start(site, page)
    site.write("game.sgf", "(;GM[11]SZ[3]PB[Ann]PW[*Bob* <b> |x| {red}];B[a1])")
    site.sphinx("html", "-W")
    built = site.page(INDEX)
    first, second = built.select(".caption-text")
    assert [emphasis.text for emphasis in first.select("em, b")] == ["Ann"]
    assert first.text.startswith("Ann against *Bob* <b> |x| {red}, in ")
    assert r"\color{red} x" in first.select_one(".math").text
    assert built.select_one("section > p a").text.startswith("Ann against *Bob*")
    assert second.text == "Marked up"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../private.env", "outside the root"),
        ("/../private.env", "outside the root"),
        ("link.sgf", "outside the root"),
        (".env", "hidden"),
        ("private.env", "no diagram"),
    ],
)
def test_a_private_file_stays_out_of_the_site(site, monkeypatch, name, message):
    for path in ["private.env", "docs/private.env", "docs/.env"]:
        site.write(path, "PASSWORD=s3cret\n")
    monkeypatch.chdir("docs")
    Path("link.sgf").symlink_to("../private.env")
    start(site, f".. hexboard:: {name}\n")
    messages = site.sphinx("html")
    assert message in warnings_at(messages)["index.rst:4"]
    assert "s3cret" not in messages and not site.files_holding("s3cret", "_build")
    assert site.page(INDEX).select(".hexboard-error")


def test_the_option_root_lets_a_page_name_a_file_above(site, monkeypatch):
    site.write("game.sgf", GAME)
    Path("docs").mkdir()
    monkeypatch.chdir("docs")
    start(site, ".. hexboard:: ../game.sgf\n", "hexboard_options = {'root': '..'}")
    site.sphinx("html", "-W")
    assert site.descriptions(INDEX) == [alt(GAME)]


def test_a_page_names_no_file_while_file_insertion_is_off(site):
    page = ".. hexboard:: game.sgf\n\n.. hexboard::\n   :file: game.sgf\n\n.. hexboard:: extends=final\n"
    start(site, page + "\n.. toctree::\n\n   other\n")
    site.write("other.md", "# Other\n\n![](game.sgf){.hexboard}\n")
    site.write("docutils.conf", "[general]\nfile_insertion_enabled: no\n")
    site.write("hexboard.toml", '[sources]\nfinal = "final.sgf"\n')
    site.write("game.sgf", GAME.replace("SZ[3]", "SZ[7]"))
    site.write("final.sgf", GAME)
    assert warnings_at(site.sphinx("html")).keys() == {"index.rst:4", "index.rst:7", "other.md:3"}
    assert site.descriptions(INDEX) == [alt(GAME)]
    assert site.descriptions("_build/html/other.html") == []


def test_a_bad_option_is_a_warning_and_a_shared_id_fails_a_strict_build(site):
    start(site, ".. hexboard:: size=2 id=same\n   :orientation: sideways\n")
    assert "sideways" in warnings_at(site.sphinx("html"))["index.rst:5"]
    assert site.descriptions(INDEX) == [alt("size=2")]
    start(site, ".. hexboard:: size=2 id=same\n\n" * 2, "hexboard_options = {'strict': True}")
    assert "index.rst:6: two diagrams" in site.sphinx("html", fails=True)


def test_check_agrees_with_the_build_on_the_sample(site):
    site.copy("examples/sites/sphinx")
    site.sphinx("html", "-W")
    for source, built in [("index.rst", INDEX), ("puzzle.md", "_build/html/puzzle.html")]:
        assert f"{len(site.descriptions(built))} diagrams" in site.run("hexboard", "check", source)
