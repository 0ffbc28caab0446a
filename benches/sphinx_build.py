"""Prints the CPU seconds that Sphinx takes for 500 diagrams, and then for the same as ready-made images."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import hexboard

PAGES = 50
DIAGRAMS_PER_PAGE = 10
STONES = 30
CELLS = [f"{column}{row}" for column in "abcdefghijk" for row in range(1, 12)]


def write_sites(diagrams: Path, images: Path) -> None:
    for site, extensions in [(diagrams, ["hexboard_docs.sphinx"]), (images, [])]:
        site.mkdir()
        (site / "conf.py").write_text(f"extensions = {extensions}\n")
        (site / "index.rst").write_text("Games\n=====\n\n.. toctree::\n   :glob:\n\n   page*\n")

    chance = random.Random(1)
    for page in range(PAGES):
        with_diagrams = with_images = f"Game {page}\n=========\n\n"
        for number in range(DIAGRAMS_PER_PAGE):
            source = f'size=11 moves="{" ".join(chance.sample(CELLS, STONES))}"'
            file_name = f"{page}-{number}.svg"
            (images / file_name).write_text(hexboard.to_svg(source))
            with_diagrams += f".. hexboard::\n   :caption: Position {number}\n\n   {source}\n\n"
            with_images += f".. figure:: {file_name}\n\n   Position {number}\n\n"
        (diagrams / f"page{page}.rst").write_text(with_diagrams)
        (images / f"page{page}.rst").write_text(with_images)


def seconds_to_build(site: Path) -> float:
    before = os.times()
    subprocess.run([sys.executable, "-m", "sphinx", "-q", "-W", site, site / "_build"], check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        diagrams = Path(folder, "diagrams")
        images = Path(folder, "images")
        write_sites(diagrams, images)
        print(f"{seconds_to_build(diagrams):.2f} {seconds_to_build(images):.2f}")


if __name__ == "__main__":
    main()
