"""Generated from shape/flatten2.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.shape.flatten2 import TRANSLATOR


def _sample(axis, x):
    return legacy_op("flatten2", "Out XShape", X=x, axis=axis)[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={"axis": [0, 1, 2, 3], "x": [Data(shape=[2, 3, 4]), Data(shape=[2, 1, 3, 5])]},
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "u8", "i8"],
                        "legacy": ["f32", "f64", "i32", "i64", "u8", "i8"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"legacy": _sample},
            vary={"axis": [0], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "vector",
            calls={"legacy": _sample},
            vary={"axis": [0, 1], "x": [Data(shape=[3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "no-columns",
            calls={"legacy": _sample},
            vary={"axis": [1], "x": [Data(shape=[2, 0, 3], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "first-version",
            vary={"x": [Data(values=[[[1, 2]], [[3, 4]]], dtype="i32")], "axis": [1]},
            release="1.8",
            op="flatten",
            expect={"out": [[1, 2], [3, 4]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
