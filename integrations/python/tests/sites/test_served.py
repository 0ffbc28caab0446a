"""Built sites and a notebook's output in Chromium, and the servers of MkDocs and Zensical."""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import urlopen

import nbclient
import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

MKDOCS = ["mkdocs", "serve", "--livereload"]
ZENSICAL = ["zensical", "serve"]
PHONE = {"width": 360, "height": 700}
expect.set_options(timeout=60_000)


@pytest.fixture
def browser_page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport=PHONE)
        page.route(lambda url: url.startswith("https:"), lambda route: route.abort())
        yield page
        browser.close()


@contextmanager
def serving(*program):
    """Gives the address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        _, port = free.getsockname()
    command = ["timeout", "300", sys.executable, "-m", *program, "-a", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            assert any("Serving on" in line or "No issues found" in line for line in server.stdout)
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()


def comes_to_hold(address, text):
    """MkDocs logs no message twice, so its log does not tell of every build."""
    for _ in range(600):
        with urlopen(address) as page:
            if text in page.read():
                return True
        time.sleep(0.1)
    return False


def assert_fits(page):
    for figure in page.locator(".hexboard:visible").all():
        box = figure.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= PHONE["width"]


def test_steps_work_in_sphinx_and_print_shows_the_opening(site, browser_page):
    site.copy("examples/sites/sphinx")
    site.append("puzzle.md", "\n```{hexboard}\n:align: left\n\nsize=19\n```\n")
    site.sphinx("html", "-W")
    browser_page.goto(Path("_build/html/puzzle.html").resolve().as_uri())
    browser_page.get_by_role("button", name="Show the answer").click()
    expect(browser_page.get_by_role("status")).to_contain_text("b3")
    assert_fits(browser_page)
    browser_page.emulate_media(media="print")
    expect(browser_page.locator(".hexboard-stepper")).to_be_hidden()
    expect(browser_page.locator(".hexboard-still svg")).to_be_visible()


def test_furo_keeps_a_caption_near_its_board_and_a_small_puzzles_buttons_whole(site, browser_page):
    site.copy("examples/sites/sphinx")
    site.write("puzzle.md", "# A\n" + "\n```hexboard\nsize=2 moves=a1 steps=puzzle caption=Win\n```\n" * 2)
    site.sphinx("html", "-W", "-D", "html_theme=furo")
    browser_page.goto(Path("_build/html/puzzle.html").resolve().as_uri())
    expect(browser_page.locator(".hexboard-stepper")).to_have_count(2)
    own, later = [each.bounding_box() for each in browser_page.locator(".hexboard-stepper").all()]
    caption = browser_page.locator(".caption-text").first.bounding_box()
    assert caption["y"] - own["y"] - own["height"] < later["y"] - caption["y"] - caption["height"]
    assert own["width"] == 280


@pytest.mark.parametrize("images", ["inline", "files"])
@pytest.mark.parametrize("program", [MKDOCS, ZENSICAL], ids=["mkdocs", "zensical"])
def test_steps_work_under_instant_navigation(site, browser_page, program, images):
    site.copy(f"examples/sites/{program[0]}")
    if program is MKDOCS:
        site.append("mkdocs.yml", f"        images: {images}\n")
    else:
        site.append("zensical.toml", f'images = "{images}"\n')
    site.write("docs/plain.md", "# Plain\n\n[Onward](index.md)\n")
    with serving(*program) as address:
        browser_page.goto(f"{address}plain/")
        browser_page.evaluate("window.isSameDocument = true")
        browser_page.wait_for_function(
            "performance.getEntriesByName(location.origin + '/sitemap.xml').length"
        )
        browser_page.get_by_role("link", name="Onward").click()
        status = browser_page.locator("article").get_by_role("status")
        expect(status).to_contain_text("d2")
        browser_page.get_by_role("button", name="Blue 2", exact=True).click()
        expect(status).to_contain_text("c2")
        browser_page.locator("article").get_by_role("link", name="a puzzle").click()
        browser_page.get_by_role("button", name="Show the answer").click()
        expect(status).to_contain_text("b3")
        assert browser_page.evaluate("window.isSameDocument")
        assert_fits(browser_page)


def test_a_notebooks_output_has_steps_and_a_still_picture(browser_page):
    cells = [
        "import hexboard\nhexboard.parse(size=3, moves='a1 b2 (c1)', steps=True)",
        "hexboard.parse('size=3 moves=b2 steps=puzzle')",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in cells])
    nbclient.execute(notebook)
    game, puzzle = [cell.outputs[0].data["text/html"] for cell in notebook.cells]

    # A script that arrives in this way does not run.
    browser_page.evaluate("html => { document.body.innerHTML = html }", game)
    still = browser_page.get_by_alt_text("Blue: 2 at b2")
    expect(still).to_be_visible()
    assert still.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0

    browser_page.goto("about:blank")
    for html in [game, puzzle]:
        insert = "html => document.body.append(document.createRange().createContextualFragment(html))"
        browser_page.evaluate(insert, html)
    expect(browser_page.locator(".hexboard-stepper")).to_have_count(2)
    browser_page.locator(".hexboard-stepper").first.press("ArrowDown")
    expect(browser_page.get_by_role("status").first).to_contain_text("c1")
    browser_page.get_by_role("button", name="Show the answer").click()
    expect(browser_page.get_by_role("status").last).to_contain_text("b2")


def test_serving_watches_the_files_of_the_settings(site):
    site.copy("tests/released/sites/mkdocs")
    site.write("hexboard.toml", "")
    site.write("look.toml", 'background = "#123456"')
    with serving(*MKDOCS) as address:
        for name, text, color in [
            ("hexboard.toml", 'theme = "look.toml"', b"#123456"),
            ("look.toml", 'background = "#654321"', b"#654321"),
        ]:
            site.write(name, text)
            assert comes_to_hold(address, color)


def test_serving_watches_the_files_that_pages_name(site):
    site.copy("tests/released/sites/mkdocs")
    site.write("games/final.sgf", "(;GM[11]SZ[6])")
    site.append("docs/index.md", "\n![](../games/final.sgf){.hexboard}\n")
    with serving(*MKDOCS) as address:
        assert comes_to_hold(address, b"6 by 6")
        site.write("games/final.sgf", "(;GM[11]SZ[12])")
        assert comes_to_hold(address, b"12 by 12")
