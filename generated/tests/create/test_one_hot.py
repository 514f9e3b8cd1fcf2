"""Generated from create/one_hot.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.create.one_hot import TRANSLATOR


def _sample(num_classes, x):
    return F.one_hot(x, num_classes)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "num_classes": [4, 7],
                "x": [
                    Data(shape=[5], draw=[0, 3]),
                    Data(shape=[2, 3], draw=[0, 3]),
                    Data(shape=[4, 1], draw=[0, 3]),
                    Data(shape=[], draw=[0, 3]),
                ],
            },
            dtypes=[(["x"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
            fed={"num_classes": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample, "legacy": _sample},
            vary={"num_classes": [4], "x": [Data(shape=[0, 2], draw=[0, 3])]},
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
            fed={"num_classes": ["tensor"]},
        ),
        testing.Group(
            "first-version",
            vary={
                "x": [Data(values=[[1], [-1], [2], [0]], dtype="i64", draw=[0, 3])],
                "num_classes": [2],
                "dtype": ["int64"],
            },
            release="1.8",
            op="one_hot",
            attrs={"allow_out_of_range": True},
            expect={"out": [[0, 1], [0, 0], [0, 0], [1, 0]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
