"""Generated from reduce/prod.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.prod import TRANSLATOR


def _sample(axis, keepdim, x):
    return paddle.prod(x, axis, keepdim)


def _reduce_all_beats_the_axes(keepdim, x):
    return legacy_op("reduce_prod", "Out", X=x, dim=[1], keep_dim=keepdim, reduce_all=True)


def _integers_in_batches(x):
    return paddle.prod(x, 1) * 3


def _complex(axis, keepdim, x):
    return paddle.as_real(paddle.prod(paddle.complex(x, 1 - x), axis, keepdim))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[], [1], [-1, 0]],
                "keepdim": [False, True],
                "x": [Data(shape=[5, 1], draw=[-2, 2]), Data(shape=[2, 3, 4], draw=[-2, 2])],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            fed={"axis": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "empty-along-fed-axes",
            calls={"pir": _sample},
            vary={
                "axis": [[-1, 0]],
                "keepdim": [False, True],
                "x": [Data(shape=[2, 3, 0], draw=[-2, 2])],
            },
            dtypes=[(["x"], {"pir": ["i32", "f32"], "legacy": ["i32", "f32"]})],
            fed={"axis": ["tensor"]},
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[], [-1]],
                "keepdim": [False, True],
                "x": [Data(shape=[], draw=[-2, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "reduce-all-beats-the-axes",
            calls={"legacy": _reduce_all_beats_the_axes},
            vary={"keepdim": [False, True], "x": [Data(shape=[5, 1], draw=[-2, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[2.0, 3.0], draw=[-2, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            attrs={"dim": [0], "reduce_all": True},
            expect={"out": [6]},
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[]],
                "keepdim": [False, True],
                "x": [Data(values=[4099, -4099, 3], dtype="i64", draw=[-2, 2])],
            },
            fed={"axis": ["tensor", "list"]},
        ),
        testing.Group(
            "integers-in-batches",
            calls={"pir": _integers_in_batches, "legacy": _integers_in_batches},
            vary={"x": [Data(shape=[2, 3, 4], draw=[-2, 2])]},
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={
                "axis": [[0], [1]],
                "keepdim": [False, True],
                "x": [Data(shape=[2, 0, 3], draw=[-2, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={
                "axis": [[0, 2]],
                "keepdim": [False, True],
                "x": [Data(shape=[2, 4, 3], draw="unit")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor"]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
