import numpy as np
import pytest
from openvino import opset13 as ops

from cpu.stock import assert_left_alone, assert_mended, normal


def written_out(slope):
    return lambda x: ops.subtract(ops.relu(x), ops.multiply(ops.relu(ops.negative(x)), slope))


@pytest.mark.parametrize(("shape", "slopes"), [((2, 4, 4), (4,)), ((1, 4), (3, 4))])
def test_slopes_that_prelu_would_misplace(shape, slopes):
    x, slope = normal(*shape), normal(*slopes, seed=1)
    assert_mended("prelu_slope", written_out(slope), [x], np.where(x > 0, x, x * slope))


def test_a_slope_for_each_channel_is_still_fused():
    x, slope = normal(2, 4, 3, 3), normal(4, 1, 1)
    assert_left_alone(written_out(slope), [x], np.where(x > 0, x, x * slope))
