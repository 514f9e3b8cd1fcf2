"""Walk a finished graph, meeting each port once and the nearest first."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator

import openvino as ov

from paddle2ov.cpu.survey import Survey, kind, operands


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


def upstream(start: ov.Output, through: Collection[str]) -> Iterator[ov.Output]:
    """Yield a port, and the operands behind it as far as operations of these kinds lead."""
    return reached(start, lambda port: operands(port) if kind(port) in through else ())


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
