"""Tells the author of a problem."""

from hexboard import Error
from hexboard._problems import Problem
from sphinx.errors import ExtensionError
from sphinx.util import logging

from .._site import Site

log = logging.getLogger(__name__)


def report(site: Site, problem: Problem, place: str) -> None:
    """As a warning, or under `strict` by stopping the build. `place` is a file and a line."""
    if site.is_strict or isinstance(problem, Error):
        raise ExtensionError(f"{place}: {problem.sentence}")
    log.warning("%s", problem.sentence, location=place, type="hexboard", subtype=problem.code)
