"""Parse `--input`, in the syntax of OpenVINO's `ovc`: `x[1,3,48,?],y[1..8,-1],z`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

import openvino as ov

from paddle2ov.core.errors import OptionError
from paddle2ov.preparation.options import Shape

_OUTER_COMMA = re.compile(r",(?![^\[]*\])")
_ENTRY = re.compile(r"([^\[\]]*)(?:\[([^\[\]]*)\])?")
_DIMENSION = re.compile(r"\?|-1|\d{1,9}|(\d{0,9})\.\.(\d{0,9})")


def split_list(given: str | Sequence[str]) -> list[str]:
    texts = [given] if isinstance(given, str) else given
    return [item.strip() for text in texts for item in _OUTER_COMMA.split(text)]


def parse_inputs(
    given: str | Sequence[str] | Mapping[str, Shape | None],
) -> list[tuple[str, ov.PartialShape | None]]:
    """Return each name, which is empty where an entry has only a shape, with its shape."""
    if isinstance(given, Mapping):
        return [
            (name, None if shape is None else _shape(list(map(_spelled, shape))))
            for name, shape in given.items()
        ]
    entries = []
    for text in split_list(given):
        if "->" in text or "{" in text:
            raise OptionError(
                f"--input takes no type or value, as in {text!r}; use --input-type, or --fix"
            )
        if not text or not (match := _ENTRY.fullmatch(text)):
            raise OptionError(f"--input takes entries such as x[1,3,48,?], not {text!r}")
        sizes = match[2] and match[2].replace(",", " ").split()
        entries.append((match[1].strip(), None if sizes is None else _shape(sizes or [])))
    return entries


def _spelled(size: int | tuple[int, int] | None) -> str:
    if isinstance(size, tuple) and len(size) == 2:
        return "{}..{}".format(*size)
    return "?" if size is None else str(size)


def _shape(sizes: Sequence[str]) -> ov.PartialShape:
    for size in sizes:
        match = _DIMENSION.fullmatch(size)
        if not match or (match[1] and match[2] and int(match[1]) > int(match[2])):
            raise OptionError(
                f"a dimension is a number, ?, -1 or a range such as 1..8, not {size!r}"
            )
    return ov.PartialShape([ov.Dimension("?" if size == ".." else size) for size in sizes])
