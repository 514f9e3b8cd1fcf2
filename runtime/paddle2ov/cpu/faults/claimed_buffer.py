"""With fixed shapes, a Transpose that only undoes a change of layout reads unwritten memory.

That is so if another reader has its input computed into a buffer of its own: a Concat, a scatter,
or behind a view an output, an element-wise node or another such Transpose.
"""

from __future__ import annotations

from collections import Counter

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import IN_OTHER_LAYOUTS, SCATTERS
from paddle2ov.cpu.survey import ELEMENT_WISE, Inputs, Survey, dims, is_view, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("Transpose",)
BESIDE = IN_OTHER_LAYOUTS
_IMAGE = 4  # axes. Tokens, which have three, are often turned into an image and back


def concerns(inputs: Inputs) -> bool:
    return inputs.result_rank >= 3 and not inputs.folds[0]


def detour(node: ov.Node, graph: Survey) -> None:
    data = node.input_value(0)
    to_first = _moves_channels(node, -1, 1, graph) or kind(data) == "Transpose"
    is_a_layout = to_first or _moves_channels(node, 1, -1, graph)
    if is_a_layout and _is_claimed(node, to_first, graph) and fires(__name__):
        earlier = graph.notes.setdefault(__name__, Counter())
        earlier[data] += 1
        for _ in range(earlier[data]):  # the plugin would merge equal copies
            separate(node)


def _moves_channels(turn: ov.Node, source: int, target: int, graph: Survey) -> bool:
    if (order := graph.value(turn.input_value(1))) is None or len(order) < 3:
        return False
    others = order.tolist()
    return bool(others.pop(target) == source % len(order) and others == sorted(others))


def _is_claimed(turn: ov.Node, is_planar: bool, graph: Survey) -> bool:
    """Ask the readers of each tensor that it may read, once Transposes are merged."""
    node, port = turn, turn.input_value(0)
    while kind(port) != "Parameter":
        peers = (reader for reader in graph.readers(port) if reader.get_node() is not node)
        if any(_claims(peer, is_planar, graph) for peer in peers):
            return True
        if (earlier := graph.behind(port, ["Transpose"])) is None:
            break
        node, port = port.get_node(), earlier
    return False


def _claims(reader: ov.Input, is_planar: bool, graph: Survey, viewed: int = 0) -> bool:
    """`viewed` is the rank of the tensor, if the reader has a view of it."""
    node = reader.get_node()
    name, port = node.get_type_name(), reader.get_source_output()
    if name == "Concat":
        before = dims(port)[: graph.attribute(node, "axis")]
        return set(before) <= {1, None} if is_planar else not before
    if viewed and (name == "Result" or name in ELEMENT_WISE):
        return True
    if viewed >= _IMAGE and name == "Transpose" and _moves_channels(node, -1, 1, graph):
        return True
    if name in SCATTERS:
        return is_planar and reader.get_index() == 0
    if is_planar and is_view(node.output(0)) and reader.get_index() == 0:
        viewed = viewed or len(dims(port))
    elif not graph.hands_on(node, port):
        return False
    return any(_claims(item, is_planar, graph, viewed) for item in graph.readers(node.output(0)))
