"""Walk a finished graph, meeting each port once and the nearest first."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator

import openvino as ov

from paddle2ov.cpu.survey import MOVES, Survey, kind, operands


def reached(
    start: ov.Output, step: Callable[[ov.Output], Iterable[ov.Output | None]]
) -> Iterator[ov.Output]:
    """Yield a port, and all to which `step` leads from it."""
    ports, seen = [start], {start}
    for port in ports:
        yield port
        for item in step(port):
            if item is not None and item not in seen:
                seen.add(item)
                ports.append(item)


def upstream(start: ov.Output, through: Collection[str], graph: Survey) -> Iterator[ov.Output]:
    """Yield a port, and those behind it as far as these kinds, or idle moves, lead."""

    def earlier(port: ov.Output) -> Iterable[ov.Output | None]:
        if (name := kind(port)) in through:
            return operands(port)
        return [graph.behind(port)] if name in MOVES else ()

    return reached(start, earlier)


def users(start: ov.Output, graph: Survey) -> list[ov.Node]:
    """List the nodes that read a port, also behind moves, which may cancel."""
    readers = readers_after(start, graph, lambda port: kind(port) in MOVES)
    return [reader.get_node() for reader in readers if kind_of_reader(reader) not in MOVES]


def readers_after(
    start: ov.Output, graph: Survey, passes: Callable[[ov.Output], bool]
) -> Iterator[ov.Input]:
    """Yield the readers of a port, and of each later result that `passes` accepts."""
    readers: list[ov.Input] = graph.readers(start)
    seen = {start}
    for reader in readers:
        yield reader
        for port in reader.get_node().outputs():
            if port not in seen and passes(port):
                seen.add(port)
                readers += graph.readers(port)


def kind_of_reader(reader: ov.Input) -> str:
    name: str = reader.get_node().get_type_name()
    return name
