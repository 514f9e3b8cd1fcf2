"""With fixed shapes, a Transpose that only undoes a change of layout reads unwritten memory.

That is so if another reader has its input computed into a buffer of its own: a Concat, a scatter,
or behind a view an output or an element-wise node.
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


def concerns(inputs: Inputs) -> bool:
    return inputs.result_rank >= 3 and not inputs.folds[0]


def detour(node: ov.Node, graph: Survey) -> None:
    data, given = node.input_values()
    if (order := graph.value(given)) is None:
        return
    first, second, *others = range(len(order))
    to_last = order.tolist() == [first, *others, second]
    to_first = order.tolist() == [first, others[-1], second, *others[:-1]]
    may_be_first = to_first or kind(data) == "Transpose"
    if (may_be_first or to_last) and _is_claimed(node, may_be_first, graph) and fires(__name__):
        earlier = graph.notes.setdefault(__name__, Counter())
        earlier[data] += 1
        for _ in range(earlier[data]):  # the plugin would merge equal copies
            separate(node)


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


def _claims(reader: ov.Input, is_planar: bool, graph: Survey, is_viewed: bool = False) -> bool:
    node = reader.get_node()
    name, port = node.get_type_name(), reader.get_source_output()
    if name == "Concat":
        before = dims(port)[: graph.attribute(node, "axis")]
        return set(before) <= {1, None} if is_planar else not before
    if is_viewed and (name == "Result" or name in ELEMENT_WISE):
        return True
    if name in SCATTERS:
        return is_planar and reader.get_index() == 0
    views = is_planar and is_view(node.output(0)) and reader.get_index() == 0
    if views or graph.hands_on(node, port):
        onward = graph.readers(node.output(0))
        return any(_claims(item, is_planar, graph, is_viewed or views) for item in onward)
    return False
