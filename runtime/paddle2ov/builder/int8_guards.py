"""Keep the CPU plugin from scaling an 8-bit product twice.

It copies the product's scale into each branch that reads it, and then fuses one copy into the
product itself, which the other branches read too. A bias in between prevents that.
"""

from __future__ import annotations

import numpy as np
import openvino as ov

from paddle2ov.builder.graph import Trace

_PRODUCTS = (
    "Convolution",
    "ConvolutionBackpropData",
    "GroupConvolution",
    "GroupConvolutionBackpropData",
    "MatMul",
)
_NEGLIGIBLE = np.float32(1e-30)  # a bias of 0 would be optimized away


def guard_shared_products(model: ov.Model, trace: Trace) -> None:
    if "int8" not in trace.options or "int8" not in trace.options_asked:
        return
    for node in model.get_ops():
        if node.get_type_name() not in _PRODUCTS or node.get_element_type() != ov.Type.f32:
            continue
        port = node.output(0)
        if len(readers := port.get_target_inputs()) > 1:
            biased = ov.opset1.add(port, _NEGLIGIBLE, name=f"{node.friendly_name}.0").output(0)
            biased.set_names(port.names)
            port.set_names(set())
            for reader in readers:
                reader.replace_source_output(biased)
                reader.get_node().validate_and_infer_types()  # a Result takes its names only then
