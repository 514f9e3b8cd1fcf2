import numpy as np
from openvino import opset13 as ops

from cpu.stock import assert_left_alone, assert_mended, normal

X = normal(2, 3)


def first_columns(count):
    return lambda x: ops.unsqueeze(ops.slice(x, [0], [count], [1], [1]), [0])


def test_a_dynamic_axis_beside_an_empty_one():
    assert_mended("empty_squeeze", first_columns(0), [X], np.empty((1, 2, 0)), dynamic=True)


def test_a_tensor_that_may_have_elements():
    assert_left_alone(first_columns(2), [X], X[None, :, :2], dynamic=True)
