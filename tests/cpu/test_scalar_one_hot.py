import numpy as np
from openvino import opset13 as ops

from cpu.stock import assert_left_alone, assert_mended

ON, OFF = np.float32(1), np.float32(0)


def test_a_fed_depth():
    def build(index, depth):
        return ops.one_hot(index, depth, ON, OFF, 0)

    assert_mended("scalar_one_hot", build, [np.array(2), np.array(4)], np.eye(4)[2])


def test_a_constant_depth():
    assert_left_alone(lambda index: ops.one_hot(index, 4, ON, OFF, 0), [np.array(2)], np.eye(4)[2])
