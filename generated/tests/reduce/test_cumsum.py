"""Generated from reduce/cumsum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.cumsum import TRANSLATOR


def _sample_pir(axis, exclusive, flatten, reverse, x):
    return paddle._C_ops.cumsum(x, axis, flatten, exclusive, reverse)


def _sample_legacy(axis, exclusive, flatten, reverse, x):
    return legacy_op(
        "cumsum", "Out", X=x, axis=axis, flatten=flatten, exclusive=exclusive, reverse=reverse
    )


def _fed_axis(axis, x):
    return paddle.cumsum(x, axis)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0, -1],
                "exclusive": [False, True],
                "flatten": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "fed-axis",
            calls={"pir": _fed_axis, "legacy": _fed_axis},
            vary={"axis": [-2], "x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"axis": ["tensor", "one"]},
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _fed_axis, "legacy": _fed_axis},
            vary={"axis": [None, 0], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _fed_axis},
            vary={"axis": [None, 0, 1], "x": [Data(shape=[2, 0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "large",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "exclusive": [False, True],
                "flatten": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[9], draw=[-100000000.0, 100000000.0])],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [-1],
                "exclusive": [False, True],
                "flatten": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[2, 8], draw="special")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "lone-element",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "exclusive": [True, False],
                "flatten": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[1, 1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
