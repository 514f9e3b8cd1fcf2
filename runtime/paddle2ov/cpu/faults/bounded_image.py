"""Once other shapes are fixed, an axis whose size data decide may have room for just one window.

That is `operations/single_window.py`, too late for its check. So such an axis loses its bound.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import make
from paddle2ov.cpu.kinds import ALL_CONVOLUTIONS
from paddle2ov.cpu.survey import Inputs, Survey, dims
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import make_varying

ROOTS = ("If", "NonZero", "Slice", "TopK", "Unique")
BESIDE = ALL_CONVOLUTIONS
_MARK = ".unbounded"


def concerns(inputs: Inputs) -> bool:
    controls = inputs.folds[1:] if inputs.name in ("Slice", "TopK") else inputs.folds[:1]
    return not all(controls)


def detour(node: ov.Node, graph: Survey) -> None:
    seen = graph.notes.setdefault(__name__, set())
    ports = node.outputs()
    for port in ports:
        for reader in graph.readers(port) if None in dims(port) else ():
            if (after := reader.get_node()) in seen or _MARK in after.friendly_name:
                continue
            seen.add(after)
            image = after.input_value(0)
            if after.get_type_name() not in ALL_CONVOLUTIONS or None not in dims(image)[2:]:
                ports += after.outputs()
            elif fires(__name__):
                after.input(0).replace_source_output(_unbounded(image, graph))


def _unbounded(image: ov.Output, graph: Survey) -> ov.Output:
    """Pad by the length of a range that is empty, as no pass can know."""
    nothing = make("Range", 0, 0, 1, output_type="i64")
    make_varying(nothing.get_node().input(1), graph)
    nothing.get_node().validate_and_infer_types()
    length = make("ShapeOf", nothing, output_type="i64")
    after = [length if axis > 1 and size is None else [0] for axis, size in enumerate(dims(image))]
    same = make("Pad", image, [0] * len(after), make("Concat", *after, axis=0), pad_mode="constant")
    same.get_node().set_friendly_name(image.get_node().friendly_name + _MARK)
    return same
