"""Generated from shape/tile.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.shape.tile import TRANSLATOR


def _sample(repeat_times, x):
    return paddle.tile(x, repeat_times)


def _first_version(x):
    return legacy_op("expand", "Out", X=x, expand_times=[3, 2])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "repeat_times": [[2], [3, 1], [2, 1, 3], [1, 1]],
                "x": [Data(shape=[2, 3]), Data(shape=[2, 1, 3]), Data(shape=[4]), Data(shape=[])],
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
            fed={"repeat_times": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "once",
            calls={"pir": _sample, "legacy": _sample},
            vary={"repeat_times": [[1, 1]], "x": [Data(shape=[3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"repeat_times": [[2, 2]], "x": [Data(shape=[0, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"repeat_times": ["tensor", "list"]},
        ),
        testing.Group(
            "no-times",
            calls={"pir": _sample},
            vary={"repeat_times": [[0, 2]], "x": [Data(shape=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"repeat_times": ["tensor", "list"]},
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={"x": [Data(shape=[2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
