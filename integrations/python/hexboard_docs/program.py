"""Runs the `hexboard` program."""

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path


class ProgramError(Exception):
    """The program is missing, or refused its settings."""


def flags(options: Mapping[str, object]) -> list[str]:
    return [
        f"--{name.replace('_', '-')}={' '.join(map(str, value)) if isinstance(value, list) else value}"
        for name, value in options.items()
    ]


def run(program: str, arguments: Sequence[str], source: str, folder: Path) -> tuple[str, str]:
    """Gives its output and its warnings. `folder` is where it looks for hexboard.toml."""
    try:
        done = subprocess.run(
            [program, *arguments], input=source.encode(), capture_output=True, cwd=folder, check=False
        )
    except OSError as error:
        raise ProgramError(f"cannot run {program}: {error.strerror}; is it on the PATH?") from error
    messages = done.stderr.decode(errors="replace").strip()
    if done.returncode != 0:
        raise ProgramError(messages)
    return done.stdout.decode(), messages
