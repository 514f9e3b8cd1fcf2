"""Generated from reduce/logcumsumexp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.reduce.logcumsumexp import TRANSLATOR


def _sample_pir(axis, exclusive, flatten, reverse, x):
    return paddle._C_ops.logcumsumexp(x, axis, flatten, exclusive, reverse)


def _sample_legacy(axis, exclusive, flatten, reverse, x):
    return legacy_op(
        "logcumsumexp", "Out", X=x, axis=axis, flatten=flatten, exclusive=exclusive, reverse=reverse
    )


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
                "x": [Data(shape=[]), Data(shape=[9]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "lone-element",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "exclusive": [True],
                "flatten": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "large",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "exclusive": [False],
                "flatten": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[9], draw="large")],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
        ),
        testing.Group(
            "lowest-f64",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "exclusive": [True],
                "flatten": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[9])],
            },
            dtypes=[(["x"], {"pir": ["f64"], "legacy": ["f64"]})],
            raises="beyond 3.4e38",
        ),
        testing.Group(
            "ties",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "exclusive": [False, True],
                "flatten": [False, True],
                "reverse": [False, True],
                "x": [Data(values=[0.5, 0.5, 0.5])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "infinities",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "exclusive": [False, True],
                "flatten": [False, True],
                "reverse": [False],
                "x": [
                    Data(
                        values=[float("-inf"), float("-inf"), 1.0, float("-inf"), float("inf"), 2.0]
                    )
                ],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "two-infinities",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "exclusive": [False],
                "flatten": [False, True],
                "reverse": [False],
                "x": [Data(values=[1.0, float("inf"), float("inf"), 2.0])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nan",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "exclusive": [False],
                "flatten": [False, True],
                "reverse": [False],
                "x": [Data(values=[1.0, float("nan"), 2.0])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            expect={"out": [1, float("nan"), float("nan")]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
