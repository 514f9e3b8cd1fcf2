"""Generated from search/bincount.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.bincount import TRANSLATOR


def _sample(minlength, weights, x):
    return paddle.bincount(x, weights, minlength)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "minlength": [0, 3, 9],
                "weights": [
                    None,
                    Data(shape=[9], dtype="f32"),
                    Data(shape=[9], dtype="f64"),
                    Data(shape=[9], dtype="i32"),
                ],
                "x": [Data(shape=[9], draw=[0, 5])],
            },
            dtypes=[(["x"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]})],
            fed={"minlength": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample, "legacy": _sample},
            vary={"minlength": [0], "weights": [None], "x": [Data(shape=[0], draw=[0, 5])]},
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
            fed={"minlength": ["tensor"]},
        ),
        testing.Group(
            "empty-with-length",
            calls={"pir": _sample},
            vary={"minlength": [3], "weights": [None], "x": [Data(shape=[0], draw=[0, 5])]},
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
            fed={"minlength": ["tensor"]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
