"""Generated from search/bincount.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.bincount import TRANSLATOR


def _sample(minlength, weights, x):
    return paddle.bincount(x, weights, minlength)


def _empty_in_paddle_2(x):
    return paddle.bincount(x, minlength=3)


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
            "empty-in-paddle-2",
            calls={"legacy": _empty_in_paddle_2},
            vary={"x": [Data(shape=[0], draw=[0, 5])]},
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
            raises="is empty",
        ),
        testing.Group(
            "empty-in-a-newer-legacy-file",
            vary={"x": [Data(shape=[0], draw=[0, 5])], "minlength": [2]},
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
            release="3.0",
            op="legacy bincount",
            expect={"out": [0, 0]},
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
