import numpy as np
import openvino as ov
import pytest
from openvino import opset13 as ops

from cpu.stock import answers, detours_taken, model_of
from paddle2ov.cpu.assertions import asserted


def negated_unless_positive(x):
    """The other branch gives `x` itself, and needs two elements."""
    pair, any_length = (ops.parameter([-1], ov.Type.f32) for _ in range(2))
    fits = ops.equal(ops.shape_of(pair), np.int64(2)).output(0)
    then = ov.Model([asserted(pair.output(0), fits, "it is no pair", "op")], [pair])
    otherwise = ov.Model([ops.negative(any_length)], [any_length])
    branch = ops.if_op(ops.less(np.float32(0), ops.reduce_min(x, [0])).output(0))
    branch.set_then_body(then)
    branch.set_else_body(otherwise)
    branch.set_input(x.output(0), pair, any_length)
    return [branch.set_output(then.get_results()[0], otherwise.get_results()[0])]


def fixed_to(array, mended):
    model = model_of(negated_unless_positive, [array], dynamic=True)
    if mended:
        assert "untaken_check" in detours_taken(model)
    model.reshape(array.shape)
    return model


def test_stock_openvino_evaluates_it():
    with pytest.raises(RuntimeError, match="it is no pair"):
        fixed_to(np.float32([-1, 2, 3]), mended=False)


def test_it_fails_only_where_the_branch_is_taken():
    mixed, three, two = np.float32([-1, 2, 3]), np.float32([1, 2, 3]), np.float32([1, 2])
    assert answers(fixed_to(mixed, True), [mixed])[0].tolist() == [1, -2, -3]
    assert answers(fixed_to(two, True), [two])[0].tolist() == [1, 2]
    assert answers(fixed_to(three, True), [three]) is None
