"""Generated from reduce/sum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.sum import TRANSLATOR


def _sample(axis, keepdim, x):
    return paddle.sum(x, axis, keepdim=keepdim)


def _reduce_all_beats_the_axes(keepdim, x):
    return legacy_op("reduce_sum", "Out", X=x, dim=[1], keep_dim=keepdim, reduce_all=True)


def _converts_first(dtype, x):
    return paddle.sum(x, 1, dtype)


def _complex(x):
    return paddle.as_real(paddle.sum(paddle.complex(x, 1 - x), 0))


def _before_a_constant_factor(factor, x):
    return paddle.sum(x, 2, keepdim=True) * factor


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
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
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
            expect={"out": [4]},
        ),
        testing.Group(
            "fed-axes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[0], [-1, 1], [2, 0]],
                "keepdim": [False, True],
                "x": [Data(shape=[2, 3, 4, 5])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "converts-first",
            calls={"pir": _converts_first, "legacy": _converts_first},
            vary={"dtype": ["int32", "float64", "bool"], "x": [Data(shape=[3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[0, 2]],
                "keepdim": [False, True],
                "x": [Data(shape=[3, 4, 5], draw=[-100000000.0, 100000000.0])],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
            fed={"axis": ["tensor", "list"]},
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"axis": [[0], [1]], "keepdim": [False, True], "x": [Data(shape=[2, 0, 3])]},
            dtypes=[(["x"], {"pir": ["f32", "i64"], "legacy": ["f32", "i64"]})],
            fed={"axis": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "narrow-release",
            vary={"x": [Data(values=[[1, 3]], dtype="i32")]},
            release="1.8",
            expect={"out": [1, 3]},
        ),
        testing.Group(
            "narrow-booleans",
            vary={"x": [Data(values=[[True, False], [True, False]], dtype="bool")]},
            release="2.2",
            expect={"out": [True, False]},
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"x": [Data(shape=[5, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "before-a-constant-factor",
            calls={"pir": _before_a_constant_factor, "legacy": _before_a_constant_factor},
            vary={"factor": [Data(shape=[1, 3, 1], weight=True)], "x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["factor", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
