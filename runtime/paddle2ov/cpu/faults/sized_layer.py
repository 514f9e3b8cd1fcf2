"""A layer on a grid that sizes alone decide has the faults of data, and those of constants.

If OpenVINO cannot fold it, it stays as a constant once the sizes are fixed, which later nodes
overwrite or take for weights. So such a layer gets data. For any layer, the detours are asked again
as if its grid were data.
"""

from __future__ import annotations

from collections.abc import Sequence

import openvino as ov

from paddle2ov.cpu.kinds import ALL_PRODUCTS, UNFOLDED
from paddle2ov.cpu.survey import Inputs, Survey, dims, is_real, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import make_varying
from paddle2ov.cpu.walks import reached

_MIXING = (*ALL_PRODUCTS, "ScaledDotProductAttention")
ROOTS = tuple({*UNFOLDED, *_MIXING, "MVN", "MaxPool", "Softmax"})


def concerns(inputs: Inputs) -> bool:
    pairs = zip(inputs.kinds[:3], inputs.folds, strict=False)
    is_computed = any(folds and name != "Constant" for name, folds in pairs)
    return is_computed and (inputs.name in _MIXING or all(inputs.folds))


def detour(node: ov.Node, graph: Survey) -> None:
    if not is_real(result := node.output(0)):
        return
    for item in node.inputs()[:3]:  # and not the mask of attention
        if not graph.may_fold(port := item.get_source_output()):
            continue
        before = list(reached(port, lambda later: _earlier(later, graph)))
        grid = [earlier.get_node() for earlier in before if None in dims(earlier)]
        stays = node.get_type_name() in UNFOLDED and graph.may_fold(result)
        if (grid or (stays and "ShapeOf" in map(kind, before))) and fires(__name__):
            graph.grids.update(grid)
            if stays:
                make_varying(item, graph)


def _earlier(port: ov.Output, graph: Survey) -> Sequence[ov.Output | None]:
    if (name := kind(port)) == "Parameter":
        return [graph.behind(port)]
    return () if name == "ShapeOf" else operands(port)
