"""Compose families into graphs, as a Hypothesis strategy."""

from __future__ import annotations

import importlib
import pkgutil
import random
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from typing import Any

import hypothesis
from hypothesis import strategies as st
from hypothesis.database import InMemoryExampleDatabase

from scripts.graphs import families
from scripts.graphs.families.registry import FAMILIES, Family
from scripts.graphs.graph import Graph, Value
from scripts.graphs.sizes import most, product
from scripts.graphs.sketch import Describe, Sketch

_MOST_FAMILIES = 5
_MOST_ELEMENTS = 6000  # of a tensor that the next family starts from
_RANDOM_BYTES = 4096

for _module in pkgutil.iter_modules(families.__path__):
    importlib.import_module(f"{families.__name__}.{_module.name}")


def family_names() -> list[str]:
    return sorted({family.name for family in FAMILIES})


@st.composite
def _graphs(draw: st.DrawFn, describe: Describe, firsts: list[Family]) -> Graph:
    s = Sketch(lambda count: draw(_below(count)), describe)

    def step(choices: list[Family], x: Value | None) -> tuple[Value, bool]:
        return draw(st.builds(lambda: _step(s, choices, x)))  # as one unit of shrinking

    x, goes_on = step(firsts, None)
    for _ in range(_MOST_FAMILIES - 1):
        if goes_on and _is_handy(x):
            x, goes_on = step(FAMILIES, x)
    if s.one_in(5):  # a second reader keeps a pattern's inner value alive
        s.output(s.pick(s.visible("v") or [x]))
    return s.graph([x, *s.outputs])


def _step(s: Sketch, choices: list[Family], x: Value | None) -> tuple[Value, bool]:
    """Every step makes the same first choices, so that shrinking can take any one out."""
    family = s.pick(choices)
    shape, forks = family.start(s), s.one_in(8)
    if x is None:
        x = s.input(shape)
    elif forks:  # a second head, on any earlier value
        s.output(x)
        x = s.pick(list(filter(_is_handy, s.visible())))
    return family.extend(s, x), s.pick([False, True, True])


def _is_handy(x: Value) -> bool:
    return 0 < most(product(x.shape)) <= _MOST_ELEMENTS


@cache
def _below(count: int) -> st.SearchStrategy[int]:
    return st.integers(0, count - 1)


class _Fails(Exception):
    pass


class _Enough(BaseException):
    """Ends shrinking: Hypothesis would take an Exception for another failure."""


class Drawer:
    """Gives each seed a graph of its own, which Hypothesis's search, by mutation, would not."""

    def __init__(self, describe: Describe, first: Collection[str] = ()) -> None:
        firsts = [family for family in FAMILIES if not first or family.name in first]
        self._graphs = _graphs(describe, firsts)
        self._drawn: list[Graph] = []
        self._draw = self._test(self._drawn.append).hypothesis.fuzz_one_input

    def graph(self, seed: str) -> Graph:
        self._draw(_bytes(seed))
        return self._drawn.pop()

    def shrunk(self, seed: str, fails: Callable[[Graph], bool], attempts: int) -> Graph:
        """Return the shortest graph that still fails, of some that simpler choices give."""
        best = self.graph(seed)
        verdicts = {best.text: True}

        def check(graph: Graph) -> None:
            nonlocal best
            if graph.text not in verdicts:
                if len(verdicts) > attempts:
                    raise _Enough
                verdicts[graph.text] = len(graph.text) <= len(best.text) and fails(graph)
            if verdicts[graph.text]:
                best = min(best, graph, key=lambda item: len(item.text))
                raise _Fails

        test = self._test(check)
        with suppress(_Fails):
            test.hypothesis.fuzz_one_input(_bytes(seed))  # leaves the failure in the database
        with suppress(_Fails, _Enough):
            test()
        return best

    def _test(self, check: Callable[[Graph], None]) -> Any:
        @hypothesis.settings(
            database=InMemoryExampleDatabase(),
            derandomize=False,  # which is the default in CI, and rules out a database
            deadline=None,
            phases=[hypothesis.Phase.reuse, hypothesis.Phase.shrink],
            suppress_health_check=list(hypothesis.HealthCheck),
            verbosity=hypothesis.Verbosity.quiet,
        )
        @hypothesis.given(self._graphs)
        def test(graph: Graph) -> None:
            check(graph)

        return test


def _bytes(seed: str) -> bytes:
    return random.Random(seed).randbytes(_RANDOM_BYTES)
