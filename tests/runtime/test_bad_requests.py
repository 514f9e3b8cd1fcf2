"""A service goes on answering rightly, and compiles as seldom as it can, whatever it is sent."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import openvino as ov
import pytest
from openvino import opset13 as ops

import paddle2ov
from cpu.stock import CORE, F32, agree, model_of, normal
from paddle2ov.cpu.assertions import asserted
from paddle2ov.cpu.survey import Survey
from paddle2ov.running.shape_check import ShapeCheck

KERNEL = normal(4, 4, 1, 1)


def pooled(x):
    mixed = ops.convolution(x, KERNEL, [1, 1], [0, 0], [0, 0], [1, 1])
    return ops.avg_pool(ops.relu(mixed), [2, 2], [0, 0], [0, 0], [2, 2], True)


def in_rows_of(x, width):
    return ops.reshape(pooled(x), ops.concat([ops.constant([-1]), width], 0), False)


def expected(x):
    mixed = np.maximum(np.einsum("oi,nihw->nohw", KERNEL[..., 0, 0], x), 0)
    return mixed.reshape(len(x), 4, x.shape[2] // 2, 2, -1, 2).mean((3, 5))


def model_with_width():
    image, width = ops.parameter([-1, 4, -1, -1], np.float32), ops.parameter([1], np.int64)
    return ov.Model([in_rows_of(image, width)], [image, width])


def runner_of(build, **options):
    return paddle2ov.Runner(model_of(build, [normal(1, 4, 2, 2)], dynamic=True), **options)


def test_stock_openvino_does_not_recover_from_a_failed_call():
    request = CORE.compile_model(model_of(pooled, [normal(1, 4, 2, 2)], True), "CPU", F32)
    x = normal(2, 4, 4, 4)
    request(x)
    with pytest.raises(RuntimeError):
        request(x[:0])
    with pytest.raises(RuntimeError):
        request(x)


@pytest.mark.parametrize("bad", [(1, 4, 1, 4), (0, 4, 4, 4), (2, 3, 4, 4)])
def test_shapes_that_are_too_small_are_caught_before_the_call(bad):
    runner, x = runner_of(pooled), normal(2, 4, 4, 4)
    compiled = runner.compiled_model
    for _ in range(2):
        assert agree(runner(x), expected(x))
        with pytest.raises(paddle2ov.DataError, match="the model failed on these inputs"):
            runner(np.ones(bad, np.float32))
    assert runner.compiled_model is compiled


@pytest.mark.parametrize("stride", [2, 3])
def test_an_empty_batch_of_images_that_data_leave_empty_is_named(stride):
    x = ops.parameter([-1, 1, 1, -1], np.float32, name="x")
    stop = ops.parameter([1], np.int64, name="stop")
    kept = ops.slice(x, [0], stop, [1], [3])
    layer = ops.convolution(kept, normal(1, 1, 1, 1), [stride] * 2, [0, 0], [0, 0], [1, 1])
    runner = paddle2ov.Runner(ov.Model([layer], [x, stop]))
    with pytest.raises(paddle2ov.DataError, match="empty, or shorter than a window"):
        runner(normal(0, 1, 1, 4), np.int64([0]))
    assert runner(normal(2, 1, 1, 4), np.int64([4]))[0].shape == (2, 1, 1, 2)


def test_an_error_behind_an_empty_image_names_that_input():
    x, y = (ops.parameter([1, 4, -1, -1], np.float32, name=name) for name in "xy")
    largest = ops.max_pool(x, [1, 1], [1, 1], [1, 1], [1, 1], [2, 2]).output(0)
    runner = paddle2ov.Runner(ov.Model([ops.concat([largest, y], 1)], [x, y]))
    with pytest.raises(paddle2ov.DataError, match=r"of which x\[1, 4, 0, 2\] is empty: "):
        runner(normal(1, 4, 0, 2), normal(1, 4, 3, 3))
    with pytest.raises(paddle2ov.DataError, match="these inputs: "):
        runner(normal(1, 4, 1, 2), normal(1, 4, 3, 3))


def test_other_bad_shapes_cost_one_compilation_in_all():
    runner, x = runner_of(pooled), normal(2, 4, 4, 4)
    compiled = []
    for channels in (5, 6, 7):
        assert agree(runner(x), expected(x))
        with pytest.raises(paddle2ov.DataError):
            runner(normal(2, channels, 4, 4))
        compiled.append(runner.compiled_model)
    assert compiled[0] is compiled[1] is compiled[2]


@pytest.mark.parametrize("hint", ["latency", "throughput"])
def test_bad_values_from_one_thread_do_not_harm_the_others(hint):
    runner = paddle2ov.Runner(model_with_width(), hint=hint)

    def answer(number):
        x = normal(1 + number % 3, 4, 4, 2 + number % 4 * 2)
        if number % 8 == 3:
            with pytest.raises(paddle2ov.DataError):
                runner(x, [7])
            return True
        return agree(runner(x, [4]), expected(x).reshape(-1, 4))

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(answer, range(48)))


def test_an_empty_batch_of_a_model_whose_sizes_come_from_a_table_of_positions():
    def build(x):
        rows = ops.range(0, ops.gather(ops.shape_of(x), 0, 0), 1, ov.Type.i64)
        table = ops.add(ops.unsqueeze(rows, 1), np.ones((1, 4096), np.int64))
        count = ops.minimum(ops.reduce_sum(table, [0, 1]), np.int64(2))
        return ops.slice(x, [0], ops.unsqueeze(count, 0), [1], [1])

    runner, x = runner_of(build), normal(3, 4, 2, 2)
    for _ in range(3):
        assert runner(x[:0])[0].shape == (0, 0, 2, 2)
        assert agree(runner(x), x[:, :2])


def test_an_empty_axis_may_move_past_the_inputs_rank():
    def batch_last(x):
        sizes = ops.gather(ops.shape_of(x), [1, 2, 3, 0], 0)
        return ops.reshape(x, ops.concat([ops.constant([1]), sizes], 0), True)

    assert runner_of(batch_last)(normal(0, 4, 2, 2))[0].shape == (1, 4, 2, 2, 0)


def test_an_empty_batch_is_answered_without_a_call():
    runner = runner_of(lambda x: ops.reduce_max(x, [2, 3]))
    [empty] = runner(np.ones((0, 4, 2, 2), np.float32))
    assert (empty.shape, empty.dtype) == ((0, 4), np.float32)


def test_a_check_of_the_graphs_own_spoils_nothing_behind_it():
    """The product does not run in the failing call, which yet replaces the memory that it reads."""
    x, a, b = (ops.parameter([2, -1, size], np.float32) for size in (1, -1, 1))
    is_long = ops.greater(ops.gather(ops.shape_of(x), 1, 0), np.int64(1)).output(0)
    outputs = [
        asserted(x.output(0), is_long, "it is short", "check"),
        ops.matmul(a, b, False, False).output(0),
    ]
    runner = paddle2ov.Runner(ov.Model(outputs, [x, a, b]))
    kept = []  # so that no array takes the place of an earlier one
    for size in (3, 1, 3, 1, 3):
        kept.append(given := [normal(2, size, n) + len(kept) for n in (1, size, 1)])
        if size == 1:
            with pytest.raises(paddle2ov.DataError, match="it is short"):
                runner(*given)
        else:
            assert agree(runner(*given)[1:], given[1] @ given[2])


@pytest.mark.parametrize("is_drawn", [False, True])
def test_shapes_are_not_inferred_where_that_would_compute_an_empty_tensor(is_drawn):
    def build(x):
        sizes, one = ops.shape_of(x), np.float32(1)
        if is_drawn:
            return x * ops.reduce_sum(ops.random_uniform(sizes, -one, one, "f32"), [0, 1])
        return x * ops.reduce_sum(x, [0, 1])

    check = ShapeCheck(Survey(model_of(build, [normal(2, 3)], dynamic=[0])))
    assert (check.outcome(((0, 3),)) is None) == is_drawn
