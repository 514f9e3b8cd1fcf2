"""The plugin's convolutions want the number of channels at compile time, so the filters give it.

This is a precaution: no small graph is known to go wrong without it.
"""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor
from paddle2ov.builder.nodes import make
from paddle2ov.cpu.switches import fires

# Which dimensions of the filters multiply to the number of the image's channels.
_CHANNELS = {
    "Convolution": (1,),
    "ConvolutionBackpropData": (0,),
    "GroupConvolution": (0, 2),
    "GroupConvolutionBackpropData": (0, 1),
}
ROOTS = tuple(_CHANNELS)
_RESHAPE = Operation("Reshape", 1)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    image, filters = inputs[:2]
    if image.dims[1] is not None or not fires(__name__):
        return None
    channels = b.prod([filters.shape[axis] for axis in _CHANNELS[name]])
    pinned = _RESHAPE(image, [0, channels] + [0] * (image.rank - 2), special_zero=True)
    return make(name, opset, [pinned, *inputs[1:]], attrs)
