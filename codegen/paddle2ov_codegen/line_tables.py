"""The table by which `paddle2ov.lowering.places` leads from a generated module to its specs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from paddle2ov_codegen.faults import Position, shown
from paddle2ov_codegen.functions import Case


def positions_in(cases: Iterable[Case]) -> list[Position]:
    return [position for case in cases for position in case.positions]


def line_table(functions: Mapping[str, list[Position]], root: Path) -> dict[str, object]:
    """It holds only lines of the module's own logic, so other modules do not change with it."""
    # A function ends in its own file, though it may start with a signature's steps.
    ends = (positions[-1].path for positions in functions.values())
    paths = list(dict.fromkeys([*ends, *(p.path for some in functions.values() for p in some)]))

    def entry(position: Position) -> str:
        index = paths.index(position.path)
        return f"{index}:{position.line}" if index else str(position.line)

    return {
        "files": tuple(
            f"specs/{path.relative_to(root).as_posix()}"
            if path.is_relative_to(root)
            else shown(path)
            for path in paths
        ),
        "lines": {name: " ".join(map(entry, some)) for name, some in functions.items()},
    }
