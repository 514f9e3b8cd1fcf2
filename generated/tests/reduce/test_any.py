"""Generated from reduce/any.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.any import TRANSLATOR


def _sample(axis, keepdim, x):
    return paddle.any(x, axis, keepdim)


def _reduce_all_beats_the_axes(keepdim, x):
    return legacy_op("reduce_any", "Out", X=x, dim=[1], keep_dim=keepdim, reduce_all=True)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[], [1], [-1, 0]],
                "keepdim": [False, True],
                "x": [
                    Data(shape=[5, 1], draw="repeating"),
                    Data(shape=[2, 3, 4], draw="repeating"),
                ],
            },
            dtypes=[(["x"], {"pir": ["bool", "f32", "i64"], "legacy": ["bool"]})],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[], [-1]],
                "keepdim": [False, True],
                "x": [Data(shape=[], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["bool"], "legacy": ["bool"]})],
            thorough=True,
        ),
        testing.Group(
            "reduce-all-beats-the-axes",
            calls={"legacy": _reduce_all_beats_the_axes},
            vary={"keepdim": [False, True], "x": [Data(shape=[5, 1], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["bool"], "legacy": ["bool"]})],
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[True, False], dtype="bool", draw="repeating")]},
            release="2.4",
            attrs={"dim": [0], "reduce_all": True},
            expect={"out": [True]},
        ),
        testing.Group(
            "pairs",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[1]],
                "keepdim": [False, True],
                "x": [Data(shape=[16, 2], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["bool"], "legacy": ["bool"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={
                "axis": [[0], [1]],
                "keepdim": [False, True],
                "x": [Data(shape=[2, 0, 3], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["bool"], "legacy": ["bool"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
