"""A documentation build's settings, and the place of its picture files."""

import os
from base64 import b64decode
from collections.abc import Iterable, Mapping
from pathlib import Path

from hexboard import Error
from hexboard._options import as_settings

from ._protocol import File, Problem, Reply, Request, answer, sentence

# As for the program, these beat hexboard.toml, and the build's own options beat them.
VARIABLES = {
    "base": "HEXBOARD_BASE",
    "max-side": "HEXBOARD_MAX_SIDE",
    "max-pixels": "HEXBOARD_MAX_PIXELS",
    "max-source": "HEXBOARD_MAX_SOURCE",
}


class Site:
    """A build that works on `folder`, with its pages in `pages`. Bad settings raise an `Error`."""

    def __init__(self, folder: Path, pages: Path, options: Mapping[str, object]) -> None:
        settings = {key: os.environ[name] for key, name in VARIABLES.items() if os.environ.get(name)}
        try:
            settings.update(as_settings(_flattened(options)))
        except TypeError as error:
            raise Error(str(error)) from error
        web_format = settings.pop("format", None)
        # Every request for a page of the site starts from these keys.
        self.common: Request = {"folder": str(folder.absolute()), "settings": settings, "format": web_format}

        # A page with no parts shows bad settings before any real page is read.
        reply = self.answer({"page": str(pages.absolute() / "index"), "parts": []})
        if reply["fatal"]:
            raise Error("\n".join(map(_with_place, reply["problems"])))
        self.settings_files = reply["read"]
        image_dir = reply["imageDir"]
        self._image_dir = Path(image_dir) if image_dir else None

    def answer(self, request: Request) -> Reply:
        return answer(self.common | request)

    def picture_folder(self, roots: list[Path], usual: str) -> str:
        """Its path in the built site: that of `image-dir` in the first of `roots` that holds it."""
        if self._image_dir:
            named = self._image_dir.resolve()
            for root in map(Path.resolve, roots):
                if named.is_relative_to(root):
                    return named.relative_to(root).as_posix()
        return usual


def store_for_the_web(reply: Reply, folder: Path) -> None:
    """Writes a web page's files into `folder`, and into any `image-dir` too."""
    write_files(reply["files"], folder)
    if image_dir := reply["imageDir"]:
        write_files(reply["files"], Path(image_dir))


def write_files(files: Iterable[File], folder: Path) -> None:
    for file in files:
        path = folder / file["name"]
        data = file["text"].encode() if "text" in file else b64decode(file["base64"])
        # Writing the same bytes again would set off another build, where the folder is watched.
        if not path.is_file() or path.read_bytes() != data:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def _with_place(problem: Problem) -> str:
    place = f"{problem['file']}:{problem['line']}: " if problem.get("line") else ""
    return place + sentence(problem)


def _flattened(options: Mapping[str, object]) -> dict[str, object]:
    """With a key such as `sources.final` for each entry of the table `sources`."""
    flat = dict(options)
    sources = options.get("sources")
    if isinstance(sources, Mapping):
        del flat["sources"]
        flat.update({f"sources.{name}": path for name, path in sources.items()})
    return flat
