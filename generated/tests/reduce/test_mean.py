"""Generated from reduce/mean.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.mean import TRANSLATOR


def _sample(axis, keepdim, x):
    return paddle.mean(x, axis, keepdim)


def _reduce_all_beats_the_axes(keepdim, x):
    return legacy_op("reduce_mean", "Out", X=x, dim=[1], keep_dim=keepdim, reduce_all=True)


def _integers_pir(x):
    return paddle._C_ops.mean(x, [1], False)


def _integers_legacy(x):
    return legacy_op("reduce_mean", "Out", X=x, dim=[1])


def _complex(x):
    return paddle.as_real(paddle.mean(paddle.complex(x, 1 - x), 0))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[], [1], [-1, 0]],
                "keepdim": [False, True],
                "x": [Data(shape=[5, 1]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            fed={"axis": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [[], [-1]], "keepdim": [False, True], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "reduce-all-beats-the-axes",
            calls={"legacy": _reduce_all_beats_the_axes},
            vary={"keepdim": [False, True], "x": [Data(shape=[5, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[1.0, 3.0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            attrs={"dim": [0], "reduce_all": True},
            expect={"out": [2]},
        ),
        testing.Group(
            "integers",
            calls={"pir": _integers_pir, "legacy": _integers_legacy},
            vary={"x": [Data(shape=[9, 3])]},
            dtypes=[(["x"], {"pir": ["i32", "i64", "bool"], "legacy": ["i32", "i64", "bool"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"axis": [[0], [1]], "keepdim": [False, True], "x": [Data(shape=[2, 0, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"x": [Data(shape=[5, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
