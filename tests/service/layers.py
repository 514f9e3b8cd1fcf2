"""A small model with kernels, threads and ways to fail, and what it must answer."""

from uuid import uuid4

import numpy as np
import openvino as ov
from openvino import opset13 as ops

KERNEL = np.random.default_rng(0).integers(-3, 4, (16, 16, 1, 1)).astype(np.float32)


def model():
    """A convolution of `image`, in rows of `width`. Whole numbers keep it exact."""
    image = ops.parameter([-1, 16, -1, -1], np.float32, name="image")
    width = ops.parameter([1], np.int64, name="width")
    mixed = ops.relu(ops.convolution(image, KERNEL, [1, 1], [0, 0], [0, 0], [1, 1]))
    rows = ops.reshape(mixed, ops.concat([ops.constant([-1]), width], 0), False)
    return ov.Model([rows], [image, width])


def image(number):
    shape = (1 + number % 2, 16, 32, 2 ** (1 + number % 5))
    return np.random.default_rng(number).integers(-9, 9, shape).astype(np.float32)


def expected(number):
    mixed = np.einsum("oi,nihw->nohw", KERNEL[..., 0, 0], image(number))
    return np.maximum(mixed, 0).reshape(-1, 4)


def is_right(runner, number):
    return np.array_equal(runner(image(number), [4])[0], expected(number))


def compiled_id(runner):
    """Tell one compilation from another, also after the first is gone."""
    return vars(runner.compiled_model).setdefault("mark", uuid4())
