import numpy as np
import pytest
from openvino import opset13 as ops

from cpu.stock import assert_left_alone, assert_mended, normal

X = normal(2, 3)


def gathered(indices, axis):
    return lambda x: ops.abs(ops.gather(ops.unsqueeze(x, [1]), np.array(indices), axis))


@pytest.mark.parametrize("indices", [[[0]], [0, 0, 0]])
def test_indices_with_axes(indices):
    expected = abs(X)[:, None][:, indices]
    assert_mended("unsqueezed_gather", gathered(indices, 1), [X], expected, dynamic=True)


@pytest.mark.parametrize(("indices", "axis"), [(0, 1), ([1, 0, 0], 2)])
def test_one_index_or_another_axis(indices, axis):
    expected = np.take(abs(X)[:, None], indices, axis)
    assert_left_alone(gathered(indices, axis), [X], expected, dynamic=True)
