"""The list of families, which each adds itself to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from scripts.graphs.graph import Value
from scripts.graphs.sizes import Shape
from scripts.graphs.sketch import Sketch

Step: TypeAlias = Callable[[Sketch, Value], Value]
Start: TypeAlias = Callable[[Sketch], Shape]


@dataclass(frozen=True)
class Family:
    name: str
    step: Step
    start: Start  # draws the shape of an input that suits it
    nests: bool  # whether it can stand in a branch or a loop

    def extend(self, s: Sketch, x: Value) -> Value:
        s.family = self.name
        return self.step(s, x)


FAMILIES: list[Family] = []  # each as often as its share of the draws


def family(start: Start, share: int = 1, nests: bool = True) -> Callable[[Step], Step]:
    def register(step: Step) -> Step:
        FAMILIES.extend([Family(step.__name__, step, start, nests)] * share)
        return step

    return register


def maybe(s: Sketch, x: Value, *steps: Step, one_in: int = 2) -> Value:
    return s.pick(steps)(s, x) if s.one_in(one_in) else x
