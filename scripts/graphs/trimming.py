"""Take statements out of a failing graph, also from the midst of a family's pattern."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from scripts.graphs.graph import NAME, Graph, needed
from scripts.graphs.sketch import declaration


def trimmed(graph: Graph, fails: Callable[[Graph], bool]) -> Graph:
    tried = {graph.text}
    while True:
        for smaller in _smaller(graph):
            if smaller.text not in tried:
                tried.add(smaller.text)
                if fails(smaller):
                    graph = smaller
                    break
        else:
            return graph


def _smaller(graph: Graph) -> Iterator[Graph]:
    statements = graph.statements
    computed = [item for item in statements if item.family and item.target.dtype != "list"]
    for statement in computed:
        yield needed(statements, [statement.target.name])
    for output in graph.outputs if len(graph.outputs) > 1 else []:
        yield needed(statements, [name for name in graph.outputs if name != output])
    values = {statement.target.name: statement.target for statement in statements}
    for statement in reversed(computed):
        target = statement.target
        if target.dtype == "f32" and target.name not in graph.outputs:
            fed = declaration(target, "tensor")
            yield needed([fed if item is statement else item for item in statements], graph.outputs)
        for name in dict.fromkeys(NAME.findall(statement.text)):
            read = values.get(name, target)
            if read is not target and (read.shape, read.dtype) == (target.shape, target.dtype):
                yield _bypassed(graph, target.name, name)


def _bypassed(graph: Graph, old: str, new: str) -> Graph:
    statements = [
        replace(statement, text=re.sub(rf"\b{old}\b", new, statement.text))
        for statement in graph.statements
        if statement.target.name != old
    ]
    return needed(statements, [new if name == old else name for name in graph.outputs])
