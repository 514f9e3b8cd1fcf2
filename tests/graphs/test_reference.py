"""Which of Paddle's answers the tester holds a model to."""

import numpy as np
import pytest

from scripts.graphs import drawing, reference
from scripts.graphs.sizes import at
from scripts.graphs.workers import Worker


@pytest.fixture(scope="module")
def paddle():
    worker = Worker({})
    yield worker
    worker.stop()


@pytest.fixture
def doubt(paddle, tmp_path):
    def of(*lines):
        text = "\n".join([*lines, "outputs = [y]"])
        answers = paddle(reference.answers, text, tmp_path)
        feed, outputs = answers.exported.feeds[0], answers.outputs[0]
        return paddle(reference.doubt, text, tmp_path, feed, outputs, [y + 100 for y in outputs])

    return of


def test_a_step_after_an_inexact_function_is_in_doubt(doubt):
    found = doubt("x = tensor([4], fill=30.0)", "y = paddle.floor(F.sigmoid(x))")
    assert found.spreads[0].tolist() == [1, 1, 1, 1]


def test_exact_arithmetic_on_whole_numbers_is_not(doubt):
    found = doubt("x = tensor([4], 'i64', fill=41)", "y = paddle.floor(x.astype('float32') / 41.0)")
    assert (found.spreads[0].tolist(), found.unspecified) == ([0] * 4, None)


def test_a_well_conditioned_result_moves_by_far_less_than_the_tolerance(doubt):
    found = doubt("x = tensor([3, 4])", "y = F.softmax(F.linear(x, weight([4, 4])))")
    assert 0 < found.spreads[0].max() < 1e-5


def test_a_quotient_of_exponentials_that_underflow_is_in_doubt(doubt):
    lines = "x = tensor([2, 8], values=[[-1e6] * 8, [-3.0] * 8])", "v = paddle.exp(x)"
    [spread] = doubt(*lines, "y = v / paddle.sum(v, 1, keepdim=True)").spreads
    assert (spread[0] > 1).all() and (spread[1] < 1e-5).all()


def test_a_softmax_of_infinity_is_undefined_in_its_own_row_only(paddle, tmp_path):
    text = "outputs = [F.softmax(tensor([2, 2], values=[[np.inf, 0], [-np.inf, 0]]))]"
    feed = paddle(reference.answers, text, tmp_path).exported.feeds[0]
    shares = np.float32([[0.5, 0.5], [0, 1]])  # as Paddle 2 may give them
    [spread] = paddle(reference._moved_at_the_ends, text, tmp_path, feed, [shares])
    assert np.isinf(spread[0]).all() and (spread[1] < 1e-5).all()


def test_a_result_whose_dtype_paddle_misrecords_leaves_the_rest_of_the_twin(doubt):
    found = doubt(
        "rank = spec('linalg/lstsq', 'cut-off', x=tensor([3, 2]), y=tensor([3, 2]))[2]",
        "y = rank, paddle.floor(F.sigmoid(tensor([4], fill=30.0)))",
    )
    assert found.spreads[1].tolist() == [1, 1, 1, 1]


def test_wide_numbers_are_seen_inside_a_graph(paddle, tmp_path):
    text = "x = tensor([4], 'i64', fill=70000); v = x * x; outputs = [v % 7]"
    feed = paddle(reference.answers, text, tmp_path).exported.feeds[0]
    assert paddle(reference.largest_wide_number, text, tmp_path, feed) == 70000**2


def test_a_nan_inside_a_graph_leaves_its_answer_open(doubt):
    found = doubt("x = tensor([4], fill=-1.0)", "v = paddle.log(x)", "y = v > 0")
    assert found.unspecified == "a NaN spreads"


def test_only_a_sum_that_overflows_in_some_order_is_in_doubt(doubt):
    rows = "[[3e38, 3e38, -3e38], [3e38, 1.0, 1.0], [inf, 1.0, 1.0]]"
    found = doubt(f"x = tensor([3, 3], values={rows})", "y = paddle.sum(x, 1)")
    assert (found.spreads[0] > 1e34).tolist() == [True, False, False]


@pytest.mark.parametrize(
    ("result", "is_finite"),
    [
        ("x * 2.0 - 3e38", True),
        ("F.hardswish(x)", True),
        ("x * 2.0 + 1", False),
        ("x * 2.0", False),
    ],
)
def test_a_product_need_not_overflow_on_the_way_to_a_finite_result(
    paddle, tmp_path, result, is_finite
):
    text = f"x = tensor([2], values=[2e38, 1.0]); outputs = [{result}]"
    answers = paddle(reference.answers, text, tmp_path)
    [expected], feed = answers.outputs[0], answers.exported.feeds[0]
    [moved] = paddle(reference._moved_at_the_ends, text, tmp_path, feed, [expected])
    assert np.isinf(expected[0]) and moved.tolist() == [np.inf if is_finite else 0, 0]


def test_an_answer_from_unwritten_memory_does_not_repeat(doubt):
    found = doubt("x = tensor([512])", "y = paddle.empty([512]) + x")
    assert found.unspecified == "Paddle's answer does not repeat"


@pytest.mark.parametrize(
    ("call", "stands"),
    [
        ("paddle.gather(x, weight([3], 'i64', values=[2, 0, 1]), 1)", False),
        ("paddle.einsum('jii->ji', tensor([(0, 2, 1), (0, 2, 1), 1]))", False),
        ("paddle.einsum('abc->cba', x)", True),
        ("x.reshape([0, 0, 0, 1])", True),
    ],
)
def test_an_empty_result_against_paddles_own_record_does_not_stand(doubt, call, stands):
    given = "x = tensor([1, 3, (0, 2, 1)])" * ("x" in call)
    assert (doubt(given, f"y = {call}").unspecified is None) == stands


@pytest.mark.parametrize(("rows", "stands"), [(0, False), (2, True)])
def test_a_result_that_a_branch_leaves_unset_does_not_stand(doubt, rows, stands):
    found = doubt(
        f"x, z = tensor([({rows}, 3, 1), 18, 4]), tensor([1, 18, 4])",
        "y = cond(paddle.shape(x)[0] > 0, lambda: x * x, lambda: x + x * z)",
    )
    assert (found.unspecified is None) == stands


def test_an_empty_tensor_is_seen_inside_a_graph(paddle, tmp_path):
    def is_seen(bound):
        text = f"x = tensor([4], fill=1.0); v = paddle.nonzero(x > {bound}); outputs = [v.sum()]"
        feed = paddle(reference.answers, text, tmp_path).exported.feeds[0]
        return paddle(reference.has_an_empty_tensor, text, tmp_path, feed)

    assert is_seen(2) and not is_seen(0)


def test_paddle_may_reject_single_runs(paddle, tmp_path):
    text = "outputs = [tensor([(2, 3, 2)]) + weight([2])]"
    assert list(paddle(reference.answers, text, tmp_path).outputs) == [0, 2]
    assert "NameError" in paddle(reference.answers, "outputs = [missing]", tmp_path)


@pytest.mark.parametrize("name", drawing.family_names())
def test_a_family_knows_the_shapes_that_paddle_gives(name, paddle, tmp_path):
    drawer = drawing.Drawer(lambda text: paddle(reference.described, text, tmp_path), [name])
    graphs = (drawer.graph(f"{name}{seed}") for seed in range(5))
    pairs = ((graph, paddle(reference.answers, graph.text, tmp_path)) for graph in graphs)
    graph, answers = next(pair for pair in pairs if not isinstance(pair[1], str))
    values = {item.target.name: item.target for item in graph.statements}
    for output, array in zip(graph.outputs, answers.outputs[0], strict=True):
        if values[output].dtype != "any rank":
            assert list(array.shape) == [at(size, 0) for size in values[output].shape]


def test_an_input_that_is_given_back_twice_has_its_value_both_times(paddle, tmp_path):
    text = "x, y = tensor([8, 3]), tensor([2])\noutputs = [x + 0.0, x, paddle.sin(y)]"
    answers = paddle(reference.answers, text, tmp_path)
    first, second, _ = answers.outputs[0]
    assert first.tolist() == second.tolist() == answers.exported.feeds[0]["in0"].tolist()
