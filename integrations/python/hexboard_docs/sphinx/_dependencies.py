"""Reads a page again when a file that its diagrams read, or looked for, changes or appears.

Sphinx's own dependencies will not do, since it reads a page on every build while one of them is missing.
"""

import os
from collections.abc import Iterable
from functools import cache

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

# A file's time and size, or `None` while it is missing.
Stamp = tuple[int, int] | None


def setup(app: Sphinx) -> None:
    app.connect("env-get-outdated", _outdated)
    app.connect("env-purge-doc", _forget)
    app.connect("env-merge-info", _merge)


def note_files(env: BuildEnvironment, files: Iterable[str]) -> None:
    """They count for the page that is being read."""
    stamps = _stamps_by_page(env).setdefault(env.docname, {})
    stamps.update({path: _stamp(path) for path in map(os.path.abspath, files)})


def _stamps_by_page(env: BuildEnvironment) -> dict[str, dict[str, Stamp]]:
    stamps: dict[str, dict[str, Stamp]] = vars(env).setdefault("hexboard_stamps", {})
    return stamps


def _stamp(path: str) -> Stamp:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def _outdated(app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
    stamp_now = cache(_stamp)
    return [
        docname
        for docname, stamps in _stamps_by_page(env).items()
        if any(stamp_now(path) != stamp for path, stamp in stamps.items())
    ]


def _forget(app: Sphinx, env: BuildEnvironment, docname: str) -> None:
    _stamps_by_page(env).pop(docname, None)


def _merge(app: Sphinx, env: BuildEnvironment, docnames: Iterable[str], other: BuildEnvironment) -> None:
    theirs = _stamps_by_page(other)
    _stamps_by_page(env).update({docname: theirs[docname] for docname in docnames if docname in theirs})
