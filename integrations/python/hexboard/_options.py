"""Python's values, written as the options of a tag."""

import math
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, SupportsFloat

from . import _native
from ._problems import Error

# What stands between the items of a list, for the options where that is not a space.
SEPARATORS = {"size": "x", "range": "..", "span": "-", "variation": "."}
NO_VALUE = "_"

# Each option with its value as text, or as a file's name and text.
Written = list[tuple[str, str | tuple[str, str]]]


def written(options: Mapping[str, object]) -> Written:
    """An option that is `None` is left out."""
    return [(name, _text_or_file(name, value)) for name, value in options.items() if value is not None]


def as_settings(options: Mapping[str, object]) -> dict[str, str]:
    """Each option with its value as text, as `hexboard.toml` would have it."""
    return {name: _text(name, value) for name, value in options.items() if value is not None}


def _text_or_file(name: str, value: object) -> str | tuple[str, str]:
    if name == "values" and isinstance(value, os.PathLike):
        return os.fsdecode(value), _native.decode(Path(value).read_bytes())
    if name == "values" and hasattr(value, "to_csv"):
        return name, _csv(value)
    return _text(name, value)


def _csv(table: Any) -> str:
    """A pandas table or series with its labels, so that the rules of `--values-file` decide what they mean."""
    index = table.index
    has_own_index = index.name is not None or list(index) != list(range(len(index)))
    if table.ndim == 1:
        if not has_own_index:
            raise _not_a_grid()
        return str(table.to_csv())
    # Named columns may have the rows' numbers among them. Numbered ones need an index to show that they are a heading.
    has_named_columns = any(isinstance(label, str) for label in table.columns)
    return str(table.to_csv(index=has_own_index or not has_named_columns))


def _text(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    value = _plain(value)
    if name == "values":
        return _values(value)
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int | float):
        return str(value)
    if isinstance(value, Iterable) and not isinstance(value, bytes | Mapping):
        return SEPARATORS.get(name, " ").join(_text(name, item) for item in value)
    raise TypeError(f"the option {name} cannot be of the type {type(value).__name__}")


def _plain(value: object) -> object:
    """Lists and numbers in place of the types of numpy, pandas and their like, none of which is imported."""
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    return value.tolist() if hasattr(value, "tolist") else value


def _values(values: object) -> str:
    if isinstance(values, Mapping):
        numbers = {cell: _number(value) for cell, value in values.items()}
        return " ".join(f"{cell}:{number}" for cell, number in numbers.items() if number != NO_VALUE)
    return " / ".join(" ".join(map(_number, _items(row))) for row in _items(values))


def _items(row: object) -> Iterable[object]:
    row = _plain(row)
    if isinstance(row, Iterable) and not isinstance(row, str):
        return row
    raise _not_a_grid()


def _number(value: object) -> str:
    value = _plain(value)
    if value is None:
        return NO_VALUE
    # Such as "53%".
    if isinstance(value, str):
        return value
    if not isinstance(value, SupportsFloat):
        raise _not_a_grid()
    number = float(value)
    return NO_VALUE if math.isnan(number) else repr(number)


def _not_a_grid() -> Error:
    return Error(
        "`values` is not a grid of numbers",
        "give two dimensions, as with reshape(rows, cols), or a dict from cells to numbers",
    )
