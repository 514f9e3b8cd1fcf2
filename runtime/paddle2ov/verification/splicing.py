"""Insert operators into a file's list of them, in either format."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

Op = TypeVar("Op")


def spliced(ops: Sequence[Op], additions: Iterable[tuple[int, Op]]) -> list[Op]:
    """Put each addition before the operator at its position, or last if there is none."""
    placed = [(min(position, len(ops)), op) for position, op in additions]
    # The sort is stable, so additions keep their order and precede the operator that they tie with.
    return [op for _, op in sorted([*placed, *enumerate(ops)], key=lambda pair: pair[0])]
