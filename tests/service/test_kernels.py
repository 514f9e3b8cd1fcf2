"""The bound on kernels. `nox -s bench -- --only widths` measures what it does to memory."""

import os
import subprocess
import sys

import numpy as np
import openvino as ov
import pytest
from openvino import opset13 as ops

import paddle2ov
from paddle2ov.cpu.survey import Survey
from paddle2ov.running.kernels import cache_properties
from service.layers import KERNEL, model


def capacity(layers):
    x = image = ops.parameter([-1, 16, -1, -1], np.float32)
    for _ in range(layers):
        x = ops.convolution(x, KERNEL, [1, 1], [0, 0], [0, 0], [1, 1])
    return cache_properties(Survey(ov.Model([x], [image])), "CPU")["CPU_RUNTIME_CACHE_CAPACITY"]


def test_a_deeper_model_has_room_for_as_many_shapes():
    assert capacity(1) < capacity(40) == capacity(80) / 2
    assert capacity(1000) == 5000


def test_answers_stay_right_as_kernels_are_dropped_and_made_again():
    runner = paddle2ov.load(model(), config={"CPU_RUNTIME_CACHE_CAPACITY": 2})
    for width in [*range(1, 40), *range(1, 40)]:
        [y] = runner(np.full((1, 16, 1, width), width), [width])
        assert y[:, -1].tolist() == np.maximum(KERNEL.sum((1, 2, 3)) * width, 0).tolist()


@pytest.mark.parametrize("before", [None, "7"])
def test_the_environment_is_left_as_it_was(before):
    name = "ONEDNN_PRIMITIVE_CACHE_CAPACITY"
    script = f"import os, paddle2ov; paddle2ov.load('examples/shapes'); print(os.getenv('{name}'))"
    environment = os.environ | ({name: before} if before else {})
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.strip() == str(before)
