"""Convert again for a call on which a rank differs, as that of `squeeze()` does for a batch of 1.

The graph's check says so, by a cause that names `--input`. The first variant fixes only the sizes
that are 1, so that it serves other calls too. If that is not enough, the second fixes all.
"""

from __future__ import annotations

import shlex
from collections.abc import Callable, Sequence
from threading import Lock
from typing import TypeAlias

import openvino as ov

from paddle2ov.conversion.recipes import Recipe
from paddle2ov.core.errors import ConversionError, DataError
from paddle2ov.core.ports import Port
from paddle2ov.core.program import Array, Dims
from paddle2ov.cpu.assertions import is_check
from paddle2ov.cpu.survey import Survey
from paddle2ov.preparation.notes import feeding_of

Call: TypeAlias = Callable[[list[Array]], list[Array]]
_Key: TypeAlias = tuple[Dims, ...]
_MENDS = "--input"
_KEPT = 4


def has_variants(graph: Survey) -> bool:
    checks = (node for kind, node in graph.nodes if kind == "Slice")
    return any(is_check(node) and _MENDS in node.friendly_name for node in checks)


def with_remedy(cause: str, model: ov.Model, ports: Sequence[Port], feed: list[Array]) -> str:
    """Spell out the `--input` that a cause names, unless pre-processing may change the shapes."""
    if _MENDS not in cause or (feeding := feeding_of(model)).built_in:
        return cause
    shapes = ",".join(
        f"{feeding.old_names.get(port.name, port.name)}[{','.join(map(str, array.shape))}]"
        for port, array in zip(ports, feed, strict=True)
    )
    return f"{cause}. For these inputs that is {shlex.join([_MENDS, shapes])}"


class Variants:
    def __init__(self, recipe: Recipe, ports: Sequence[Port], compiled: Callable[[ov.Model], Call]):
        self._recipe, self._ports, self._compiled = recipe, ports, compiled
        self._recent: dict[_Key, Call] = {}
        self._lock = Lock()

    def outputs(self, usual: Call, feed: list[Array]) -> list[Array]:
        exact = tuple(array.shape for array in feed)
        ones = tuple(
            tuple(1 if size == 1 else dim for dim, size in zip(port.dims, shape, strict=True))
            for port, shape in zip(self._ports, exact, strict=True)
        )
        declared = tuple(port.dims for port in self._ports)
        *earlier, last = keys = list(dict.fromkeys([declared, ones, exact]))
        first = max([0, *(place for place, key in enumerate(keys) if key in self._recent)])

        def call(key: _Key) -> list[Array]:
            return (usual if key == declared else self._variant(key))(feed)

        for key in earlier[first:]:
            try:
                return call(key)
            except DataError as error:
                if _MENDS not in str(error):
                    raise
        return call(last)

    def _variant(self, key: _Key) -> Call:
        with self._lock:
            self._recent[key] = found = self._recent.pop(key, None) or self._converted(key)
            for oldest in list(self._recent)[:-_KEPT]:
                del self._recent[oldest]
        return found

    def _converted(self, key: _Key) -> Call:
        try:
            names = (port.name for port in self._ports)
            return self._compiled(self._recipe.model_for(dict(zip(names, key, strict=True))))
        except ConversionError as error:
            causes = "; ".join(map(str, error.unsupported))
            raise DataError(f"the model failed on these inputs: {causes}") from error
