"""A documentation build's settings, and the place of its picture files."""

import os
from collections.abc import Mapping
from pathlib import Path

from hexboard import Error
from hexboard._native import Figures, Settings
from hexboard._options import written

# The file of a problem that lies in the text which the renderer was given.
OWN_TEXT = "<input>"
PROGRAM_NOTE = "{name} is no longer needed, since the diagrams are drawn without the program"
# As for the program, these beat hexboard.toml, and the build's own options beat them.
VARIABLES = {
    "base": "HEXBOARD_BASE",
    "max-side": "HEXBOARD_MAX_SIDE",
    "max-pixels": "HEXBOARD_MAX_PIXELS",
    "max-source": "HEXBOARD_MAX_SOURCE",
}


class Site:
    """The settings that hold in `folder`, with `options` on top. Bad ones raise an `Error`."""

    def __init__(self, folder: Path, options: Mapping[str, object]) -> None:
        keys = {key: os.environ[variable] for key, variable in VARIABLES.items() if os.environ.get(variable)}
        try:
            keys.update(written(_flattened(options)))
        except TypeError as error:
            raise Error(str(error)) from error
        self._format = keys.pop("format", None)
        self.keys = list(keys.items())
        self.settings = Settings(folder, self.keys)
        # This also finds a bad `format`, or links with no `base`, before any page is read.
        bad_diagram = self.web_figures("").draw("size=0", [])
        self.is_strict = any(isinstance(problem, Error) for problem in bad_diagram.problems)

    def web_figures(self, folder_url: str) -> Figures:
        """For one web page, which reaches any picture files by `folder_url`."""
        return Figures(self.settings, self._format, folder_url)

    def picture_folder(self, roots: list[Path], usual: str) -> str:
        """Its path in the built site: that of `image-dir` in the first of `roots` that holds it."""
        if self.settings.image_dir:
            named = self.settings.image_dir.resolve()
            for root in map(Path.resolve, roots):
                if named.is_relative_to(root):
                    return named.relative_to(root).as_posix()
        return usual

    def store(self, figures: Figures, folder: Path) -> None:
        """Writes a web page's new files into `folder`, and into any `image-dir` too."""
        files = figures.take_files()
        write_files(files, folder)
        if self.settings.image_dir:
            write_files(files, self.settings.image_dir)


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        path = folder / name
        # Writing the same bytes again would set off another build, where the folder is watched.
        if not path.is_file() or path.read_bytes() != data:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)


def _flattened(options: Mapping[str, object]) -> dict[str, object]:
    """With a key such as `sources.final` for each entry of the table `sources`."""
    flat = dict(options)
    sources = options.get("sources")
    if isinstance(sources, Mapping):
        del flat["sources"]
        flat.update({f"sources.{name}": path for name, path in sources.items()})
    return flat
