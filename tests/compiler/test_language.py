"""What expressions compute, with static and with dynamic shapes."""

import numpy as np
import pytest

import paddle2ov
from model_files import Pir
from sample_specs import edited, with_rule

X = np.arange(24, dtype=np.float32).reshape(2, 3, 4) - 5

MEANINGS = [
    ("2 - x / 4 * x ** 2", "", 2 - X / 4 * X**2),
    ("x // 2 + -x % 3", "", X // 2 + -X % 3),
    (
        "select((x > 0) & (x != 3) | (x <= -4), x, 0.5)",
        "",
        np.where((X > 0) & (X != 3) | (X <= -4), X, 0.5),
    ),
    ("min(max(x, -1), 3) + abs(x)", "", X.clip(-1, 3) + abs(X)),
    ("x[1, ::-1, None, -3:3]", "", X[1, ::-1, None, -3:3]),
    ("x[..., x.shape[0]]", "", X[..., 2]),
    ("x * (x.shape[1] / x.shape[0])", "", X * 1.5),
    ("x * (-x.shape[1] // x.shape[0]) + int(-x.shape[1] / x.shape[0])", "", X * -2 - 1),
    ("x * select(x.shape[0] < x.shape[1], x.size, 0)", "", X * 24),
    (
        "Reshape(x, [x.shape[2], 1, *x.shape[:2]])",
        "Reshape-1",
        X.reshape(4, 1, 2, 3),
    ),
    ("const([x.shape[2], 7, x.shape[0] + 1, x.shape[0]], f32)", "", [4, 7, 3, 2]),
    ("const(numbers(x[0, 0, :][[0][0]]), f32)", "", [-5]),
    (
        "Concat(*[x * n for _, n in enumerate(sorted([2, 1]))], axis=0)",
        "Concat-1",
        np.concatenate([X, X * 2]),
    ),
    ("x * {'a': 2, 'b': 3}['b' if all(a < b for a, b in zip([1], [2])) else 'a']", "", X * 3),
    ("fold(lambda total, n: total * n + 1, range(2, 4), x)", "", (X * 2 + 1) * 3 + 1),
    ("branch(x[0, 0, 0] > 0, lambda: x, lambda: x[:1] * 2)", "", X[:1] * 2),
    ("loop(lambda i, total: total + x[i] * i, x.shape[0], x[0])", "", X[0] + X[1]),
    ("loop(lambda _, s: s * 2, None, x, lambda s: s[1, 2, 3] < 100)", "", X * 8),
    ("loop(lambda _, s: s * 2, int(x[0, 1, 1]), x)", "", X),
    ("sum(loop(lambda _, s: [s[0] + s[1] * 2, s[1]], x.shape[1], [x, x + 1]))", "", 8 * X + 7),
    ("loop(lambda _, s: s, x.shape[1], x)", "", X),
    ("x * fold(lambda total, _: total + min(x.shape[0], 9), range(400), 0)", "", X * 800),
    ("x + cast((x * 0 * INF > x) | (x >= x * 0 * INF), f32)", "", X),
    ("x * (int(is_same(x, x)) + 2 * int(is_same(x, x + 0.5)) + 4 * int(is_same(1, 1)))", "", X),
    ("made_by(x * 2 + 1, 'Add')[0] + len(made_by(x * 2, 'Add') + made_by(x, 'Add'))", "", X * 2),
    (
        "Concat(x, loop(lambda _, s: Concat(s, x, axis=0), int(x[0, 1, 1]), x[:0]), axis=0)",
        "Concat-1",
        X,
    ),
    (
        "Concat(x, loop(lambda _, s: Concat(s, x, axis=0), int(x[0, 1, 3]), x[:0]), axis=0)",
        "Concat-1",
        np.tile(X, (3, 1, 1)),
    ),
    ("loop(lambda _, s: x[:1] + s[:1], int(x[0, 1, 1]), x) * 2", "", X * 2),
    ("loop(lambda _, s: x[:1] + s[:1], int(x[0, 1, 2]), x) * 2", "", X[:1] * 4),
    (
        "Concat(x, loop(lambda _, s: s[1:], int(x[0, 1, 1]), x), axis=0)",
        "Concat-1",
        np.tile(X, (2, 1, 1)),
    ),
    (
        "const([int(n * (x.shape[1] + 38) / (x.shape[1] + 38)) for n in range(9)], f32)",
        "",
        range(9),
    ),
    ("loop(lambda _, s: [s[0] + s[1], s[0]], 5, [x * 2, x * 3])[1]", "", X * 19),
    ("ReduceSum(x, [2]) * const([[2, 3, 4]], f32)", "ReduceSum-1", X.sum(2) * [2, 3, 4]),
    (
        "ReduceMax(x, [0], keep_dims=True) + const([[2], [3], [4]], f32)",
        "ReduceMax-1",
        X[1:] + np.array([[2], [3], [4]]),
    ),
    (
        "(ReduceMean(x, [-1], keep_dims=True) + 1) * const([[2], [3], [4]], f32)",
        "ReduceMean-1",
        (X.mean(2, keepdims=True) + 1) * [[2], [3], [4]],
    ),
    ("cast(ReduceSum(cast(x, i32), [1]) * 3, f32)", "ReduceSum-1", X.sum(1) * 3),
    (
        "cast(select((x > 0) & (x < 9), cast(x, i64) + 2 ** 24, 2 ** 24) - 2 ** 24, f32)",
        "",
        X * ((X > 0) & (X < 9)),
    ),
    ("Gather(x, cast(x[0, 0, :0], i64), 1)", "Gather-8", X[:, :0]),
    (
        "Broadcast(const([[1], [2]], f32), [2, 2]) * const([1, 3], f32)[::-1] + x[0, 1, 1]",
        "Broadcast-3",
        [[3, 1], [6, 2]],
    ),
    (
        "ScatterUpdate(const([[[1], [2]], [[3], [4]]], f32), [1, 0], const([[[5], [6]], "
        "[[7], [8]]], f32), 0) + x[0, 1, 1]",
        "ScatterUpdate-3",
        [[[7], [8]], [[5], [6]]],
    ),
    (
        "loop(lambda _, s: [s[0] + s[1][-2:], Concat(s[1], s[1][-2:] * 2, axis=0)], 3, [x, x])[0]",
        "Concat-1",
        X * 8,
    ),
    (
        "loop(lambda _, s: Concat(s, x, axis=0), 2, x[int(x[0, 1, 2]):])",
        "Concat-1",
        np.concatenate([X[1:], X, X]),
    ),
    ("complex(x, x * 2).imag", "", X * 2),
    ("require([x > -6, x.shape[0] == 2, True], x, 'bad')", "", X),
    ("require(x.size > 0, complex(x, x * 2), 'bad').imag", "", X * 2),
]


@pytest.fixture
def converted(write, tmp_path):
    def convert(spec, dims):
        model = Pir()
        model.outputs(y=model.op("double", model.input("x", dims)))
        return paddle2ov.convert(model.save(tmp_path), specs=write("s.yaml", spec))

    return convert


def operations(model):
    return [
        node.get_type_name()
        for node in model.get_ordered_ops()
        if node.get_type_name() != "Constant"
    ]


@pytest.mark.parametrize("dims", [X.shape, (-1, -1, -1)], ids=["static", "dynamic"])
@pytest.mark.parametrize(
    ("expression", "targets", "expected"), MEANINGS, ids=[row[0] for row in MEANINGS]
)
def test_meaning(converted, expression, targets, expected, dims):
    [result] = paddle2ov.Runner(converted(with_rule(expression, targets), dims))(X)
    np.testing.assert_allclose(result, np.float32(expected), rtol=1e-6, strict=True)


def test_a_requirement_refuses_raises_or_costs_nothing(converted):
    spec = with_rule("require(x.shape[0] == 3, x, 'there are not three rows') * 2")
    assert operations(converted(spec, (3, -1, -1))) == ["Parameter", "Multiply", "Result"]
    with pytest.raises(paddle2ov.ConversionError, match=r"double .*: there are not three rows"):
        converted(spec, X.shape)
    with pytest.raises(paddle2ov.DataError, match=r"there are not three rows \(at .*double@"):
        paddle2ov.Runner(converted(spec, (-1, 3, 4)))(X)


def test_known_dimensions_cost_no_nodes(converted):
    spec = with_rule("Reshape(x, [-1, x.shape[1] * x.shape[2]], special_zero=False)", "Reshape-1")
    assert operations(converted(spec, (-1, 3, 4))) == ["Parameter", "Reshape", "Result"]
    assert "ShapeOf" in operations(converted(spec, (2, -1, 4)))


def test_a_size_that_cannot_be_zero_needs_no_test(converted):
    rule = "select(Pad(x, [1, 0], [0, 0], pad_mode='constant').shape[{}] * 2 == 0, -x, x * 2)"
    for axis, is_tested in enumerate([False, True]):
        model = converted(with_rule(rule.format(axis), "Pad-12"), (-1, -1))
        assert ("Select" in operations(model)) is is_tested


def test_a_number_is_computed_once(converted):
    spec = with_rule("x * (x.shape[0] + x.shape[1]) / (x.shape[0] + x.shape[1])")
    assert operations(converted(spec, (-1, -1, 4))).count("Add") == 1


def test_a_loop_leaves_outside_what_no_pass_changes(converted):
    spec = with_rule("loop(lambda _, s: [s[0] + Exp(s[1]), s[1]], 3, [x, x])[0]", "Exp-1")
    assert {"Exp", "Loop"} <= set(operations(converted(spec, X.shape)))


def test_a_shape_vector_keeps_its_known_elements(converted):
    spec = with_rule("x if int(cast(const(x.shape, i64), i32)[1:][0]) == 3 else -x")
    assert operations(converted(spec, (-1, 3, -1))) == ["Parameter", "Convert", "Maximum", "Result"]


def test_a_shared_step_is_computed_only_where_a_rule_needs_it(converted):
    spec = edited(
        "rules:\n",
        "let: {last: 'x.shape[-1]'}\nrules:\n  scalar: {when: x.rank == 0, out: x}\n",
        with_rule("x * last"),
    )
    assert paddle2ov.Runner(converted(spec, ()))(np.float32(3)) == [3]


def test_a_specs_own_names_win_over_built_in_ones(converted):
    spec = edited(
        "rules:\n",
        "let: {b: x + 1, broadcast: b * 2}\nrules:\n",
        with_rule("align(scaled(broadcast), 3, -1)"),
    )
    spec += "macros:\n  scaled: {summary: S., params: [list], rules: {own: {result: list * 10}}}\n"
    np.testing.assert_array_equal(paddle2ov.Runner(converted(spec, X.shape))(X)[0], (X + 1) * 20)


@pytest.mark.parametrize(
    ("expression", "targets", "cause"),
    [
        (
            "x if x.shape[0] > 1 else -x",
            "",
            "its form depends on a value that is known only at run time",
        ),
        (
            "Softmax(x, axis=x.shape[0])",
            "Softmax-8",
            "its axis is computed at run time, and OpenVINO needs it at conversion",
        ),
        ("cast(x, i32)", "", "the rule gave i32 for out, and its dtype rule says f32"),
        (
            "cast(cast(x, i32) * 0.5, f32)",
            "",
            "the real number 0.5 cannot be combined with a tensor of i32",
        ),
        (
            "cast(cast(x, i64) + 2 ** 40, f32)",
            "",
            "the integer 1099511627776 does not fit in the 32 bits that OpenVINO's CPU plugin has",
        ),
        (
            "x * x.shape[5]",
            "",
            "the rules of double do not fit this use (IndexError: list index out of range)",
        ),
        (
            "loop(lambda _, s: s[None], 2, x)",
            "",
            "a value is f32[?,3] before a pass of a loop and after it f32[1,?,3]; its dtype "
            "and rank must be fixed",
        ),
    ],
)
def test_what_cannot_be_built_is_refused(converted, expression, targets, cause):
    with pytest.raises(paddle2ov.ConversionError) as raised:
        converted(with_rule(expression, targets), (-1, 3))
    assert [(item.op, item.cause) for item in raised.value.unsupported] == [("double", cause)]
