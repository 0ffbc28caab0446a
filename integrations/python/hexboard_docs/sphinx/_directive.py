"""The directive, which reads one diagram and makes its figure."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from docutils import nodes
from docutils.parsers.rst.states import SubstitutionDef
from hexboard._native import Figure, Figures, decode
from hexboard._problems import Problem
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from .._site import OWN_TEXT, Site
from ._labels import id_target, name_target
from ._nodes import Page, Source, hexboard_picture
from ._options import AnyOption, Options, sort_options, with_sphinx_suggestion
from ._reporting import report

# No markup, record or link has this form.
FILE_NAME = re.compile(r"[^\n=<(:#]*\.[a-zA-Z]\w*")
VALID_ID = re.compile(r"[^\W_][\w.:-]*")
WRITTEN_ID = re.compile(r"\bid\s*=", re.IGNORECASE)


@dataclass
class Reading:
    """The page that is being read."""

    site: Site
    figures: Figures
    page: Page


def start_page(site: Site, app: Sphinx, docname: str, text: list[str]) -> None:
    if "hexboard" not in app.env.temp_data:
        app.env.temp_data["hexboard"] = Reading(site, Figures.in_files(site.settings, "svg", ""), Page())


class HexboardDirective(SphinxDirective):
    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec = AnyOption()

    def run(self) -> list[nodes.Node]:
        options = sort_options(self.options)
        file = self.named_file()
        try:
            text = self.read_file(file) if file else "\n".join([*self.arguments, *self.content])
        except OSError as error:
            problem = Problem(f"cannot read {self.arguments[0]}: {error.strerror}", code="io")
            report(self.reading.site, problem, self.place_of([]))
            return [*self.targets(options, None), self.note(problem, "")]

        # So that `extends` can name it.
        if VALID_ID.fullmatch(options.name) and not WRITTEN_ID.search(text):
            options.attributes.setdefault("id", options.name)
        source = Source(text, list(options.attributes.items()))
        figure = self.reading.figures.draw(source.text, source.attributes)
        self.reading.page.sources.append(source)
        for problem in [*options.problems, *figure.problems]:
            report(self.reading.site, with_sphinx_suggestion(problem), self.place(problem, text, file))

        if isinstance(self.state, SubstitutionDef):
            return [self.substitute(figure, options)]
        if figure.error:
            return [*self.targets(options, None), self.note(figure.error, text)]
        return [*self.targets(options, figure.id), *self.framed(figure, options)]

    @property
    def reading(self) -> Reading:
        reading: Reading = self.env.temp_data["hexboard"]
        return reading

    def named_file(self) -> Path | None:
        """The file that the argument names. Any other argument is the start of the diagram's text."""
        if not self.arguments:
            return None
        [argument] = self.arguments
        _, path = self.env.relfn2path(argument)
        return Path(path) if FILE_NAME.fullmatch(argument) or os.path.isfile(path) else None

    def read_file(self, file: Path) -> str:
        self.env.note_dependency(str(file))
        if any(self.content):
            hint = "give options as `:upto: 3`, and a caption as `:caption:`"
            problem = Problem("the content is not used, since a file is named", hint, code="not-drawn")
            report(self.reading.site, problem, self.place_of([self.content[0]]))
        return decode(file.read_bytes())

    def place(self, problem: Problem, text: str, file: Path | None) -> str:
        if problem.file in self.options:
            return self.place_of([f"{problem.file}:"])
        if not problem.line:
            return self.place_of([])
        if problem.file != OWN_TEXT:
            is_in_settings = problem.file and os.path.isfile(problem.file)
            return f"{problem.file}:{problem.line}" if is_in_settings else self.place_of([])
        if file:
            return f"{file}:{problem.line}"
        return self.place_of(text.split("\n")[: problem.line])

    def place_of(self, pieces: list[str]) -> str:
        """The line of the last of `pieces`, which stand on lines of this directive in that order.

        They are looked up in the page, since docutils keeps no line for an option or an argument, and MyST's
        count of the content's lines depends on its version.
        """
        file, first_line = self.get_source_info()
        found = first_line or 1
        if file and os.path.isfile(file):
            lines = Path(file).read_text(self.config.source_encoding, errors="replace").split("\n")
            later_lines = enumerate(lines[found - 1 :], found)
            for piece in filter(None, map(_unspaced, pieces)):
                found = next((number for number, line in later_lines if piece in _unspaced(line)), found)
        return f"{file}:{found}"

    def targets(self, options: Options, diagram_id: str | None) -> list[nodes.Node]:
        targets = []
        if options.name:
            targets.append(name_target(self.state.document, options.name))
        if diagram_id and diagram_id != options.name:
            targets.append(id_target(self.state.document, self.env.docname, diagram_id))
        for target in targets:
            self.set_source_info(target)
        return [*targets]

    def picture(self, options: Options) -> hexboard_picture:
        page = self.reading.page
        picture = hexboard_picture(page=page, index=len(page.sources) - 1, width=options.width)
        self.set_source_info(picture)
        return picture

    def framed(self, figure: Figure, options: Options) -> list[nodes.Node]:
        classes = ["hexboard", *filter(None, map(nodes.make_id, options.classes))]
        frame = nodes.figure("", self.picture(options), classes=classes)
        self.set_source_info(frame)
        if figure.float and figure.float != "inline":
            frame["align"] = figure.float

        messages: list[nodes.system_message] = []
        if options.caption:
            words, messages = self.state.inline_text(options.caption, self.lineno)
            frame += nodes.caption(options.caption, "", *words)
        elif figure.caption:
            frame += nodes.caption(figure.caption, figure.caption, support_smartquotes=False)
        for caption in frame.findall(nodes.caption):
            self.set_source_info(caption)
        return [frame, *messages]

    def substitute(self, figure: Figure, options: Options) -> nodes.Node:
        """For `.. |name| hexboard::`, which stands among words."""
        if figure.error:
            return nodes.inline(text=f"hexboard: {figure.error.sentence}", classes=["hexboard-error"])
        if options.name or options.caption or options.classes or figure.caption or figure.float:
            problem = Problem("a substitution has no name, caption, class or alignment", code="not-drawn")
            report(self.reading.site, problem, self.place_of([]))
        return self.picture(options)

    def note(self, problem: Problem, text: str) -> nodes.Node:
        """What stands in place of a bad diagram."""
        note = nodes.error(classes=["hexboard-error"])
        note += nodes.paragraph(text=f"hexboard: {problem.sentence}")
        if text:
            note += nodes.literal_block(text, text, language="text")
        return note


def _unspaced(line: str) -> str:
    """The parsers change indents and tabs."""
    return "".join(line.split())
