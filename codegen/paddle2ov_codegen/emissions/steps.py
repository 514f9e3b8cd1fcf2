"""A rule as a small graph, in which a macro's call is one step."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from paddle2ov_codegen.model import Macro


@dataclass(frozen=True, eq=False)
class Step:
    label: str
    # A number is a size or a fed value, or comes of those. It costs no node if it is known.
    kind: Literal["input", "operation", "number", "output"]
    inputs: Flow = ()
    on_tensors: frozenset[str] = frozenset()
    for_sizes: frozenset[str] = frozenset()  # and for checks at run time
    macro: Macro | None = None
    is_optional: bool = False  # some uses of the rule do without it


# The steps whose results a value may be, or hold. It has none if it is always known at conversion.
Flow: TypeAlias = tuple[Step, ...]


def merged(*flows: Flow) -> Flow:
    return tuple(dict.fromkeys(step for flow in flows for step in flow))


def has_tensor(flow: Flow) -> bool:
    return any(step.kind != "number" for step in flow)


@dataclass(frozen=True)
class Sketch:
    outputs: Flow

    @cached_property
    def steps(self) -> list[Step]:
        """Those that the outputs need, each after its inputs."""
        done: dict[Step, None] = {}
        pending = list(reversed(self.outputs))
        while pending:
            if waiting := [step for step in pending[-1].inputs if step not in done]:
                pending += reversed(waiting)
            else:
                done[pending.pop()] = None
        return list(done)

    @cached_property
    def on_tensors(self) -> frozenset[str]:
        return frozenset().union(*(step.on_tensors for step in self.steps))

    @cached_property
    def for_sizes(self) -> frozenset[str]:
        return frozenset().union(*(step.for_sizes for step in self.steps)) - self.on_tensors
