"""Find the first difference between two IRs, or between two execution graphs."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from paddle2ov.errors import ModelFileError

_STRUCTURE = ("id", "type", "from-layer", "from-port", "to-layer", "to-port")
_NEVER_EQUAL = "execTimeMcs"


@dataclass(frozen=True)
class _Graph:
    path: Path
    root: ElementTree.Element

    @property
    def is_executed(self) -> bool:
        return self.root.find("layers/layer/data[@execOrder]") is not None

    def attributes(self, element: ElementTree.Element) -> dict[str, str]:
        """A constant is its bytes, wherever the .bin has them."""
        found = dict(element.attrib)
        if element.tag == "data" and {"offset", "size"} <= found.keys() and not self.is_executed:
            with self.path.with_suffix(".bin").open("rb") as weights:
                weights.seek(int(found.pop("offset")))
                found["values"] = (
                    f"SHA-256 {hashlib.sha256(weights.read(int(found['size']))).hexdigest()[:16]}"
                )
        return found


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
            yield f"{place}: {name} is {ours[name]!r} against {theirs[name]!r}"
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
