"""The operators that the runtime lowers itself, as structure.yaml describes them."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import msgspec

from paddle2ov_codegen.emissions.tables import OF_CONDITIONS


class Structure(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    op: str
    summary: str
    pir: tuple[str, ...]
    legacy: tuple[str, ...]
    python: tuple[str, ...]
    how: str
    sources: tuple[str, ...]
    shared: tuple[str, ...] = ()
    on_tensors: tuple[str, ...] = ()
    for_sizes: tuple[str, ...] = ()
    limits: tuple[str, ...] = ()

    @property
    def is_end(self) -> bool:
        return self.op in ("feed", "fetch")

    def is_named(self, name: str) -> bool:
        return name in (*self.pir, *self.legacy, *self.shared)

    def all_for_sizes(self) -> frozenset[str]:
        if self.is_end or not self.on_tensors:
            return frozenset()
        return OF_CONDITIONS.union(self.for_sizes).difference(self.on_tensors)


@cache
def structures() -> list[Structure]:
    text = Path(__file__).with_suffix(".yaml").read_bytes()
    return msgspec.yaml.decode(text, type=list[Structure])
