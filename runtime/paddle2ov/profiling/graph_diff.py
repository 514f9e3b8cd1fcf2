"""Find the first difference between two IRs, or between two execution graphs."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from xml.etree import ElementTree

from paddle2ov.core.errors import ModelFileError

_STRUCTURE = ("id", "type", "from-layer", "from-port", "to-layer", "to-port")
_MOST_SHOWN = 200  # characters
_NEVER_EQUAL = "execTimeMcs"


@dataclass(frozen=True)
class _Graph:
    path: Path
    root: ElementTree.Element
    _digests: dict[tuple[int, int], str] = field(default_factory=dict)  # constants share bytes

    @cached_property
    def is_executed(self) -> bool:
        return self.root.find("layers/layer/data[@execOrder]") is not None

    def attributes(self, element: ElementTree.Element) -> dict[str, str]:
        """A constant is its bytes, wherever the .bin has them."""
        found = dict(element.attrib)
        if element.tag == "data" and {"offset", "size"} <= found.keys() and not self.is_executed:
            found["values"] = self._digest(int(found.pop("offset")), int(found["size"]))
        return found

    def _digest(self, offset: int, size: int) -> str:
        if (offset, size) not in self._digests:
            weights = self.path.with_suffix(".bin")
            if min(offset, size) < 0 or offset + size > weights.stat().st_size:
                raise ModelFileError(f"{weights} is cut short, or does not belong to {self.path}")
            with weights.open("rb") as file:
                file.seek(offset)
                self._digests[offset, size] = hashlib.sha256(file.read(size)).hexdigest()[:16]
        return f"SHA-256 {self._digests[offset, size]}"


def first_difference(first: Path, second: Path, values: bool) -> str | None:
    """Execution graphs are compared by structure unless `values` is set; IRs always in full."""
    try:
        graphs = _read(first), _read(second)
        if graphs[0].is_executed != graphs[1].is_executed:
            return "one is an execution graph and the other is IR"
        in_full = values or not graphs[0].is_executed
        return next(
            _differences(graphs, (graphs[0].root, graphs[1].root), "the graph", in_full), None
        )
    except OSError as error:
        raise ModelFileError(f"cannot read {error.filename}: {error.strerror}") from error
    except (RecursionError, ValueError) as error:
        raise ModelFileError(f"{first} or {second} is damaged: {error}") from error


def _read(path: Path) -> _Graph:
    try:
        root = ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise ModelFileError(f"{path} is not XML: {error}") from error
    if root.tag != "net":
        raise ModelFileError(f"{path} is neither OpenVINO IR nor an execution graph")
    return _Graph(path, root)


def _differences(
    graphs: tuple[_Graph, _Graph],
    pair: tuple[ElementTree.Element, ElementTree.Element],
    place: str,
    in_full: bool,
) -> Iterator[str]:
    first, second = pair
    if first.tag == "layer":
        place = f"node {first.get('id')} ({first.get('type')} {first.get('name')})"
    elif first.tag == "edge":
        place = "the edge from node {from-layer} to node {to-layer}".format_map(first.attrib)
    if first.tag != second.tag:
        yield f"{place}: <{first.tag}> against <{second.tag}>"
    ours, theirs = (graph.attributes(element) for graph, element in zip(graphs, pair, strict=True))
    for name in {**ours, **theirs}:
        if name not in ours or name not in theirs:
            yield f"{place}: only {graphs[name in theirs].path} has the attribute {name}"
        elif (
            ours[name] != theirs[name] and name != _NEVER_EQUAL and (in_full or name in _STRUCTURE)
        ):
            yield f"{place}: {name} is {_against(ours[name], theirs[name])}"
    texts = [(element.text or "").strip() for element in pair]
    if in_full and texts[0] != texts[1]:
        yield f"{place}: <{first.tag}> is {texts[0]} against {texts[1]}"
    children = [
        [child for child in element if in_full or child.tag != "rt_info"] for element in pair
    ]
    for both in zip(*children, strict=False):
        yield from _differences(graphs, both, place, in_full)
    if len(children[0]) != len(children[1]):
        yield f"{place}: <{first.tag}> has {len(children[0])} entries against {len(children[1])}"


def _against(ours: str, theirs: str) -> str:
    """Of a long value, such as an alphabet, show the place where the two part."""
    if max(len(ours), len(theirs)) <= _MOST_SHOWN:
        return f"{ours!r} against {theirs!r}"
    first = next(n for n, (a, b) in enumerate(zip_longest(ours, theirs)) if a != b)
    start = max(first - _MOST_SHOWN // 10, 0)
    part = slice(start, start + _MOST_SHOWN // 4)
    return f"{ours[part]!r} against {theirs[part]!r}, from character {start + 1}"
