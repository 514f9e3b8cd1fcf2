"""The detours that the builder takes. Without its own, stock OpenVINO gets each rule wrong."""

import numpy as np
import pytest

import paddle2ov
from cpu.stock import HAS_AVX512, agree, answers
from model_files import Pir
from paddle2ov.cpu.switches import watching
from sample_specs import with_rule

X = np.arange(24, dtype=np.float32).reshape(2, 3, 4) - 5
STATIC, DYNAMIC = X.shape, (-1, -1, -1)

RULES = [
    (
        "folded_scatter",
        "ScatterUpdate(const([[[1], [2]], [[3], [4]]], f32), [1, 0], const([[[5], [6]], "
        "[[7], [8]]], f32), 0) + x[0, 1, 1]",
        "ScatterUpdate-3",
        STATIC,
        [[[7], [8]], [[5], [6]]],
    ),
    (
        "folded_nan",
        "max(const([INF], f32) * 0, const([1], f32)) + x[0, 1, 1:2]",
        "",
        STATIC,
        [1],
    ),
    pytest.param(
        "greater_nan",
        "x + cast((x * 0 * INF > x) | (x >= x * 0 * INF), f32)",
        "",
        DYNAMIC,
        X,
        marks=pytest.mark.skipif(not HAS_AVX512, reason="a fault of the AVX-512 kernels"),
    ),
    (
        "integer_select",
        "cast(select((x > 0) & (x < 9), cast(x, i32) + 2 ** 24, 2 ** 24) - 2 ** 24, f32)",
        "",
        DYNAMIC,
        X * ((X > 0) & (X < 9)),
    ),
    (
        "rank_three_reduction",
        "ReduceSum(x, [2]) * const([[2, 3, 4]], f32)",
        "ReduceSum-1",
        STATIC,
        X.sum(2) * [2, 3, 4],
    ),
    (
        "inferred_slice",
        "Concat(x[:, 1:], x[:, :2], axis=1)[:, -1:] * 2",
        "Concat-1",
        (2, -1, 4),
        X[:, 1:2] * 2,
    ),
    ("inferred_slice", "x[:, :10][:, -2:4] * 2", "", DYNAMIC, X[:, 1:] * 2),
    (
        "aliased_state",
        "loop(lambda _, s: [s[0] + s[1], s[0]], 5, [x * 2, x * 3])[1]",
        "",
        STATIC,
        X * 19,
    ),
    (
        "aliased_state",
        "loop(lambda _, s: [s[0] + s[1], x * 2], int(x[0, 2, 0]), [x, x * 3])[0]",
        "",
        STATIC,
        X * 8,
    ),
    (
        "unread_state",
        "loop(lambda _, s: [s[0] + s[1][-2:], Concat(s[1], s[1][-2:] * 2, axis=0)], 3, [x, x])[0]",
        "Concat-1",
        STATIC,
        X * 8,
    ),
    (
        "branch_result",
        "Tile(Tile(branch(x.shape[0] == 1, lambda: x, lambda: x[:1] * 2) + 1, [1, 9, 1]) * 2, "
        "[9, 1, 1]) + 3",
        "Tile-1",
        DYNAMIC,
        np.tile(X[:1] * 4 + 5, (9, 9, 1)),
    ),
]


@pytest.mark.parametrize(("detour", "rule", "targets", "dims", "expected"), RULES)
def test_a_rule_needs_its_detour(write, tmp_path, detour, rule, targets, dims, expected):
    graph = Pir()
    path = graph.outputs(y=graph.op("double", graph.input("x", dims))).save(tmp_path)

    def is_right(off):
        with watching(off) as fired:
            model = paddle2ov.convert(path, specs=write("s.yaml", with_rule(rule, targets)))
        assert detour in fired
        return agree(answers(model, [X], isolated=bool(off)), [np.float32(expected)])

    assert is_right(off=())
    assert not is_right(off=[detour]), f"OpenVINO gets this right: {detour} may be needless now"


def test_a_branch_stays_secured_once_its_batch_is_fixed(write, tmp_path):
    rule = (
        "Tile(Tile(branch(x[0, 0, 0] > 0, lambda: x[:, :1], lambda: x[:, :int(x[0, 1, 3])] * 2) "
        "+ 1, [1, 9, 1]) * 2, [9, 1, 1]) + 3"
    )
    graph = Pir()
    path = graph.outputs(y=graph.op("double", graph.input("x", DYNAMIC))).save(tmp_path)
    model = paddle2ov.convert(path, specs=write("s.yaml", with_rule(rule, "Tile-1")))
    model.reshape(list(STATIC))
    assert agree(answers(model, [X], isolated=True), [np.tile(X[:, :2] * 4 + 5, (9, 9, 1))])
