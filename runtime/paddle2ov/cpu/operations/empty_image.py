"""A node whose image is empty is skipped, and leaves garbage in a result that has elements.

So an image that is empty along such an axis raises an error.
"""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Tensor
from paddle2ov.builder.tensor import positive_axes
from paddle2ov.cpu.operations import make_safely
from paddle2ov.cpu.switches import fires

_SLIDING = ("AvgPool", "Convolution", "GroupConvolution", "MaxPool")
_SPREADING = ("ConvolutionBackpropData", "GroupConvolutionBackpropData")
_SAMPLING = ("GridSample", "ROIAlign", "ROIPooling")
ROOTS = (*_SLIDING, *_SPREADING, *_SAMPLING)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    if all((image := inputs[0]).dims[2:]):
        return None
    positive = positive_axes(image.bounds)
    doubtful = [i for i in range(2, image.rank) if not image.dims[i] and i not in positive]
    conditions = [
        image.shape[i] > 0 for i in doubtful if _gains_elements(name, inputs, attrs, i - 2)
    ]
    if all(condition is True for condition in conditions) or not fires(__name__):
        return None
    checked = b.require(conditions, image, "its image is empty")
    return make_safely(name, opset, [checked, *inputs[1:]], attrs, after=__name__)


def _gains_elements(name: str, inputs: list[Tensor], attrs: dict[str, Any], i: int) -> bool:
    """Tell whether the result has elements along an axis on which the image has none."""
    if name not in _SLIDING:  # shape inference gives a transposed convolution at least one
        return True

    def along(key: str, default: int = 0) -> int:
        return int(attrs[key][i]) if attrs.get(key) else default

    taps = along("kernel") or inputs[1].dims[i + 2 - inputs[0].rank] or 1
    return along("pads_begin") + along("pads_end") > (taps - 1) * along("dilations", 1)
