import numpy as np
import openvino as ov
from openvino import opset13 as ops

from cpu.stock import CORE, F32, detours_taken, model_of


def counting(count, other):
    """Double a state by way of its nonzero elements, `count + 1` times, beside a dynamic output."""
    state = ops.parameter([3], np.float32)
    places = ops.squeeze(ops.non_zero(state), 0)
    following = ops.add(state, ops.reduce_max(ops.gather(state, places, 0), 0))
    loop = ov.op.loop(ops.add(count, np.int64(1)).output(0), ops.constant(True).output(0))
    loop.set_function(ov.Model([ops.constant(True), following], [state]))
    loop.set_special_body_ports([-1, 0])
    loop.set_merged_input(state, ops.constant(np.float32([1, 1, 1])).output(0), following.output(0))
    final = loop.get_iter_value(following.output(0), -1)
    loop.validate_and_infer_types()
    return [final, ops.relu(other).output(0)]


def test_each_call_makes_its_own_number_of_passes():
    model = model_of(counting, [np.array(0), np.ones(2, np.float32)], dynamic=True)
    assert "static_loop" in detours_taken(model)
    compiled = CORE.compile_model(model, "CPU", F32)
    for count in (2, 0, 4):
        doubled = compiled([np.array(count), np.ones(2, np.float32)])[0]
        np.testing.assert_array_equal(doubled, np.full(3, 2.0 ** (count + 1)))


def test_stock_openvino_runs_the_loop_as_a_node_of_fixed_shapes():
    """Calling it could take for ever, so this only sees that the plugin still builds it so."""
    model = model_of(counting, [np.array(0), np.ones(2, np.float32)], dynamic=True)
    layers = CORE.compile_model(model, "CPU", F32).get_runtime_model().get_ops()
    [loop] = [
        layer for layer in layers if layer.rt_info["layerType"].astype(str) == "TensorIterator"
    ]
    assert all(port.partial_shape.is_static for port in (*loop.input_values(), *loop.outputs()))
