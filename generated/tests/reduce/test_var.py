"""Generated from reduce/var.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.reduce.var import TRANSLATOR


def _sample(axis, correction, keepdim, x):
    return paddle._C_ops.var(x, axis, keepdim, True, correction)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "axis": [[], [1], [-1, 0]],
                "correction": [0.0, 1.0, 0.5],
                "keepdim": [False, True],
                "x": [Data(shape=[5, 1]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "far-from-zero",
            calls={"pir": _sample},
            vary={
                "axis": [[1]],
                "correction": [0.0],
                "keepdim": [False, True],
                "x": [Data(shape=[3, 8], draw=[100, 110])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-freedom",
            calls={"pir": _sample},
            vary={
                "axis": [[1]],
                "correction": [2.0],
                "keepdim": [False, True],
                "x": [Data(shape=[3, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "legacy-file",
            vary={"x": [Data(values=[[1.0], [5.0]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy var",
            expect={"out": 8},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
