"""The Markdown extension with no plugin: in Zensical, in MkDocs and by itself."""

import os
import time
from pathlib import Path

import hexboard
import markdown
import pytest

INDEX = "site/index.html"
BAD = '\n<hexboard size="2" contents="R c9"/>\n'


@pytest.fixture(autouse=True)
def sample(site, in_scratch_folder):
    site.copy("examples/sites/zensical")


def test_the_sample_builds(site):
    assert "Warning" not in site.zensical("--strict")
    index = site.page(INDEX)
    assert site.descriptions(INDEX)[-1] == hexboard.parse(Path("games/game.sgf").read_text(), upto=3).alt
    assert index.select_one("figure#opening figcaption em").text == "three"
    assert len(index.select(".hexboard-reference")) == 2
    [script] = [script for script in index("script") if "adoptedStyleSheets" in script.text]
    assert script.parent.name == "article"
    assert len(site.page("site/puzzles/first/index.html").select(".admonition svg, details svg")) == 2
    search = Path("site/search.json").read_text()
    assert "adoptedStyleSheets" not in search and "color-scheme" not in search


def test_a_problem_has_its_line_and_fails_each_kind_of_strict_build(site):
    site.write("docs/a/b.md", f"---\ntitle: Front matter\n---\n{BAD}")
    problem = "a/b.md:5: `c9` is off the board"
    assert f"Warning: hexboard: {problem}" in site.zensical()
    assert problem in site.zensical("--clean", "--strict", fails=True)
    settings = Path("zensical.toml").read_text()
    for line in ["[project]\n", "[project.markdown_extensions.hexboard]\n"]:
        site.write("zensical.toml", settings.replace(line, f"{line}strict = true\n"))
        assert problem in site.zensical(fails=True)
    site.write("zensical.toml", f"{settings}scael = 2\n")
    assert "did you mean `scale`" in site.zensical(fails=True)


def test_a_watched_file_is_drawn_again_and_any_other_is_warned_of(site):
    site.zensical()
    site.write("games/game.sgf", Path("games/game.sgf").read_text().replace("SZ[5]", "SZ[6]"))
    # Zensical compares whole seconds.
    os.utime("games/game.sgf", (time.time() + 2,) * 2)
    site.zensical()
    assert "6 by 6" in site.descriptions(INDEX)[-1]

    site.write("hexboard.toml", "")
    site.write("zensical.toml", Path("zensical.toml").read_text().replace('watch = ["games"]', ""))
    messages = site.zensical()
    for name in ["games/game.sgf", "hexboard.toml"]:
        assert f'index.md: add "{name}" to `watch`' in messages


def test_picture_files_are_in_the_site_also_when_pages_come_from_the_cache(site):
    site.append("zensical.toml", 'images = "files"\n')
    for _ in range(2):
        site.zensical("--strict")
        for page in map(Path, [INDEX, "site/puzzles/first/index.html"]):
            files = [page.parent / each["src"] for each in site.page(page).select("article [src]")]
            assert {file.suffix for file in files} == {".svg", ".js"}
            assert all(map(Path.is_file, files))


def test_one_mkdocs_yml_serves_both_programs(site):
    Path("zensical.toml").unlink()
    extensions = "[admonition, pymdownx.details, hexboard: {orientation: diamond}]"
    settings = f"site_name: Test\nwatch: [games]\nmarkdown_extensions: {extensions}\n"
    site.append("docs/index.md", BAD)
    pictures = []
    for build, plugins in [(site.zensical, "[hexboard]"), (site.mkdocs, "[hexboard]"), (site.mkdocs, "[]")]:
        site.write("mkdocs.yml", f"{settings}plugins: {plugins}\n")
        assert build().count(f"index.md:{site.line_of('docs/index.md', 'c9')}: ") == 1
        assert Path(INDEX).read_text().count("hexboard-stepper {") == 2
        pictures.append([svg["viewbox"] for svg in site.page(INDEX).select(".hexboard svg")])
    assert len(pictures[0]) == 3 and pictures[0] == pictures[1] == pictures[2]


def test_markdown_by_itself_draws_and_opens_no_named_file(caplog):
    text = "<hexboard size=3/>\n\n![](games/game.sgf){.hexboard}"
    html = markdown.markdown(text, extensions=["hexboard"])
    assert html.count("<svg") == 1 and "3 by 3" in html
    assert "Markdown:3: " in caplog.text
    with pytest.raises(hexboard.Error, match="Markdown:3: "):
        markdown.markdown(text, extensions=["hexboard"], extension_configs={"hexboard": {"strict": True}})
