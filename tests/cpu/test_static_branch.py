"""An If of fixed shapes around a dynamic body, between tensors of dynamic shape."""

import numpy as np
import openvino as ov
from openvino import opset13 as ops

from cpu.stock import assert_mended, normal


def plus_count_of_nonzeros(condition, x):
    first, second = (ops.parameter([4], np.float32) for _ in range(2))
    count = ops.gather(ops.shape_of(ops.non_zero(first)), 1, 0)
    results = ops.result(ops.add(first, ops.convert(count, np.float32))), ops.result(second)
    node = ops.if_op(condition.output(0))
    node.set_then_body(ov.Model([results[0]], [first]))
    node.set_else_body(ov.Model([results[1]], [second]))
    node.set_input(x.output(0), first, second)
    return node.set_output(*results)


def test_a_dynamic_tensor_before_a_static_branch_survives():
    def build(x, stop, y):
        y.set_partial_shape(ov.PartialShape([-1, 64]))
        y.validate_and_infer_types()
        two = ops.reshape(ops.slice(np.float32([2]), [0], stop, [1]), [1], False)
        condition = ops.greater(ops.gather(stop, 0, 0), np.int64(0))
        counted = plus_count_of_nonzeros(condition, ops.multiply(x, two))
        return [counted, ops.cum_sum(ops.cum_sum(y, 0), 1).output(0)]

    x, y = normal(4), normal(64, 64) / 8
    expected = [x * 2 + 4, y.cumsum(0).cumsum(1)]
    assert_mended("static_branch", build, [x, np.int64([1]), y], expected, isolated=True)
