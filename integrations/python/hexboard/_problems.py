"""What can be wrong with a diagram."""

from collections.abc import Sequence


class Problem(Exception):
    """A mistake, with its place in the source and a hint. `line` and `column` count from 1."""

    def __init__(
        self,
        message: str,
        hint: str | None = None,
        line: int | None = None,
        column: int | None = None,
        file: str | None = None,
        code: str = "bad-value",
        related: Sequence[str] = (),
    ) -> None:
        # With all of them in `args`, it survives pickling between processes.
        super().__init__(message, hint, line, column, file, code, related)
        self.message = message
        self.hint = hint
        self.line = line
        self.column = column
        self.file = file
        self.code = code
        self.related = related

    @property
    def sentence(self) -> str:
        """The message and the hint, with no place."""
        return f"{self.message} ({self.hint})" if self.hint else self.message

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}: " if self.line else ""
        return "\n".join([place + self.sentence, *self.related])


class Error(Problem, ValueError):
    """A diagram or an option is bad, and nothing was drawn."""

    __module__ = "hexboard"


class DiagramWarning(Problem, UserWarning):
    """A mistake was skipped, and the rest was drawn."""

    __module__ = "hexboard"
