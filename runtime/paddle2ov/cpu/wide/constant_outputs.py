"""Keep a constant f64 output exact, where the CPU plugin would clamp it to f32's range.

Paddle 2 exports such an output, 1.77113e279, for a Python function that returns None.
"""

from __future__ import annotations

import numpy as np
import openvino as ov

from paddle2ov.core.dtypes import F32_MAX
from paddle2ov.core.program import Array

# Only the IR reader can make this attribute, which also survives saving.
_IR = """<net name="constant" version="11"><layers>
<layer id="0" name="value" type="Const" version="opset1">
<data element_type="f64" shape="{shape}" offset="0" size="{size}"/>
<rt_info><attribute name="DisablePrecisionConversion" version="0" value="f64:f32"/></rt_info>
<output><port id="0" precision="FP64">{dims}</port></output></layer>
<layer id="1" name="result" type="Result" version="opset1"><input><port id="0"/></input></layer>
</layers><edges><edge from-layer="0" from-port="0" to-layer="1" to-port="0"/></edges></net>"""


def exact_constant(array: Array) -> ov.Node:
    shape, dims = ",".join(map(str, array.shape)), "".join(f"<dim>{n}</dim>" for n in array.shape)
    text = _IR.format(shape=shape, size=array.nbytes, dims=dims)
    model = ov.Core().read_model(text.encode(), array.tobytes())
    return model.get_results()[0].input_value(0).get_node()


def overflows_f32(array: Array) -> bool:
    return array.dtype == np.float64 and bool(np.any(np.isfinite(array) & (abs(array) > F32_MAX)))
