"""Figures follow a theme's own light and dark switch in Chromium and Firefox, and print light.

NODE_TOOLS names the folder that has Puppeteer, and SCREENSHOTS the one that gets a picture of each dark page.
"""

import os
import subprocess
from pathlib import Path

PALETTE = """\
  palette:
    - {scheme: default, toggle: {icon: material/brightness-7, name: Turn dark}}
    - {scheme: slate, toggle: {icon: material/brightness-4, name: Turn light}}
"""


def assert_figures_follow_the_switch(site, host, folder, *pages):
    script = site.project / "tests/programs/hosts/dark-pages.mjs"
    command = ["node", script, host, os.environ["SCREENSHOTS"], Path(folder).resolve(), *pages]
    done = subprocess.run(command, cwd=os.environ["NODE_TOOLS"], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_material_for_mkdocs_with_inline_pictures_and_with_files(site):
    site.copy("examples/sites/mkdocs")
    site.write("mkdocs.yml", Path("mkdocs.yml").read_text().replace("theme:\n", f"theme:\n{PALETTE}"))
    site.mkdocs("--strict", "--site-dir", "site/inline")
    site.append("mkdocs.yml", "        images: files\n")
    site.mkdocs("--strict", "--site-dir", "site/files")
    assert_figures_follow_the_switch(site, "material", "site", "inline/", "files/")


def test_zensical(site):
    site.copy("examples/sites/zensical")
    site.zensical("--strict")
    assert_figures_follow_the_switch(site, "material", "site", "")


def test_furo(site):
    site.copy("examples/sites/sphinx")
    site.sphinx("html", "-W", "-D", "html_theme=furo")
    assert_figures_follow_the_switch(site, "furo", "_build/html", "puzzle.html")
