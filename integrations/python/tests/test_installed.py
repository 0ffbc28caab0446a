"""The wheel as other programs meet it."""

import re
import shutil
import signal
import subprocess
import sys

import hexboard
import nbclient
import nbformat
import numpy


def run(*command, source=""):
    return subprocess.run(command, input=source, capture_output=True, text=True, check=False)


def test_it_is_installed_away_from_rust_and_the_checkout(project):
    assert shutil.which("cargo") is None
    assert not hexboard.__file__.startswith(str(project))
    assert shutil.which("hexboard").startswith(sys.prefix)


def test_the_program_draws_and_gives_its_exit_status():
    assert run("hexboard", "render", "size=3").stdout == hexboard.to_svg("size=3")
    assert run(sys.executable, "-m", "hexboard", "render", "size=huge").returncode == 1
    misuse = run("hexboard", "--no-such-flag")
    assert misuse.returncode == 2 and "Usage: hexboard" in misuse.stderr


def test_pandoc_finds_the_filter():
    converted = run("pandoc", "--filter", "pandoc-hexboard", source="<hexboard size=3/>\n")
    assert "<svg" in converted.stdout, converted.stderr


def test_the_service_stops_on_an_interrupt():
    with subprocess.Popen(
        ["hexboard", "serve", "--listen", "127.0.0.1:0"], stderr=subprocess.PIPE
    ) as service:
        assert b"127.0.0.1" in service.stderr.readline()
        service.send_signal(signal.SIGINT)
        assert b"Traceback" not in service.communicate(timeout=60)[1]


def test_a_notebook_shows_a_heat_map():
    code = "import hexboard, numpy\nhexboard.parse(values=numpy.eye(5), palette='viridis')"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    nbclient.execute(notebook)
    [output] = notebook.cells[0].outputs
    assert "text/html" not in output.data
    assert output.data["image/svg+xml"] == hexboard.to_svg(values=numpy.eye(5), palette="viridis")


def test_the_stubs_match_the_native_module():
    checked = run(sys.executable, "-m", "mypy.stubtest", "hexboard._native")
    assert checked.returncode == 0, checked.stdout


def test_the_manuals_examples_run(project):
    shutil.copy(project / "examples/game.sgf", ".")
    examples = re.findall(r"```python\n(.*?)```", (project / "docs/python.md").read_text(), re.DOTALL)
    assert examples
    ran = run(sys.executable, "-W", "error", "-c", "\n".join(examples))
    assert ran.returncode == 0, ran.stderr
