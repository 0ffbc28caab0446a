"""Builds sites in the test's own folder, with the Sphinx, MkDocs and Zensical of this environment."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from bs4 import BeautifulSoup


class Site:
    def __init__(self, project):
        self.project = project

    def copy(self, sample):
        shutil.copytree(self.project / sample, ".", dirs_exist_ok=True)

    def write(self, name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)

    def append(self, name, text):
        self.write(name, Path(name).read_text() + text)

    def line_of(self, name, piece):
        [line] = [line for line, text in enumerate(Path(name).read_text().split("\n"), 1) if piece in text]
        return line

    def run(self, *command, fails=False, **variables):
        done = subprocess.run(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env={**os.environ, "NO_COLOR": "1", **variables},
            check=False,
        )
        assert (done.returncode != 0) == fails, done.stdout
        return done.stdout

    def sphinx(self, builder, *flags, **more):
        """Every builder shares one cache of doctrees."""
        folders = ["-d", "_build/doctrees", ".", f"_build/{builder}"]
        return self.run(sys.executable, "-m", "sphinx", "-b", builder, *flags, *folders, **more)

    def mkdocs(self, *flags, **more):
        return self.run(sys.executable, "-m", "mkdocs", "build", *flags, **more)

    def zensical(self, *flags, **more):
        return self.run(sys.executable, "-m", "zensical", "build", *flags, **more)

    def page(self, name):
        return BeautifulSoup(Path(name).read_text(), "html.parser")

    def files_holding(self, word, folder):
        files = filter(Path.is_file, Path(folder).rglob("*"))
        return [file for file in files if word.encode() in file.read_bytes()]

    def descriptions(self, name):
        """The text alternative of each picture that is in the page itself."""
        return [svg["aria-label"] for svg in self.page(name).select(".hexboard svg, .hexboard-picture svg")]


@pytest.fixture
def site(project):
    return Site(project)
