"""The table of pages that every host must draw alike, in MkDocs, in Zensical and in Sphinx with MyST."""

import json
import re
from pathlib import Path

import pytest

TABLE = json.loads((Path(__file__).parents[4] / "tests/hosts/cases.json").read_text())
# The entity for `<` stays, so that text cannot pass for a tag.
NUMERIC_ENTITY = re.compile(r"&#(?!60;)(\d+);")


def build_with_mkdocs(site):
    """Gives the messages and the built page."""
    plugins = [{"hexboard": {"options": {"root": "docs"}}}]
    settings = {"site_name": "Test", "markdown_extensions": ["attr_list"], "plugins": plugins}
    # MkDocs itself would publish every file that lies among the pages.
    site.write("mkdocs.yml", json.dumps(settings | {"site_dir": "built", "exclude_docs": "*.env"}))
    return site.mkdocs(), "built/page/index.html"


def build_with_zensical(site):
    pytest.importorskip("zensical", reason="only its current release is tested")
    settings = {"site_name": "Test", "markdown_extensions": [{"hexboard": {"root": "docs"}}]}
    # Zensical's own warnings, about links, are not in the table.
    settings |= {"site_dir": "built", "exclude_docs": "*.env", "watch": ["docs"], "validation": False}
    site.write("mkdocs.yml", json.dumps(settings))
    return site.zensical(), "built/page/index.html"


def build_with_sphinx(site):
    site.write("docs/conf.py", 'extensions = ["hexboard_docs.sphinx", "myst_parser"]\nroot_doc = "page"\n')
    return site.run("python", "-m", "sphinx", "docs", "built"), "built/page.html"


@pytest.mark.parametrize("build", [build_with_mkdocs, build_with_zensical, build_with_sphinx])
@pytest.mark.parametrize("case", TABLE["cases"], ids=lambda case: case["about"])
def test_a_case_has_its_boards_and_its_problems(site, build, case):
    site.write("docs/page.md", "\n".join(case["page"]) + "\n")
    for name, text in TABLE["files"].items():
        site.write(f"docs/{name}", text)
    messages, page = build(site)

    assert site.descriptions(page) == case["boards"]
    assert len(site.page(page).select(".hexboard-error")) == case["notes"]
    warnings = [line for line in messages.splitlines() if re.search("WARNING|ERROR|^Warning", line)]
    assert len(warnings) == len(case["problems"]), messages
    for warning, (line, words) in zip(warnings, case["problems"], strict=True):
        assert f"page.md:{line}: " in warning and words in warning
    html = NUMERIC_ENTITY.sub(lambda entity: chr(int(entity[1])), Path(page).read_text())
    for pattern in case["holds"]:
        assert re.search(pattern, html)
    assert TABLE["secret"] not in messages and not site.files_holding(TABLE["secret"], "built")
