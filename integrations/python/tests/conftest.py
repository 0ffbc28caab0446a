"""The tests run against an installed wheel. HEXBOARD_PROGRAM names the program that cargo built."""

import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def project():
    return Path(__file__).parents[3]


@pytest.fixture
def program():
    """Runs the program that cargo built, and gives its output."""

    def run(*arguments, source=""):
        command = [os.environ["HEXBOARD_PROGRAM"], *arguments]
        return subprocess.run(command, input=source.encode(), capture_output=True, check=True).stdout

    return run
