"""Generated from shape/crop.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.shape.crop import TRANSLATOR


def _sample(offsets, shape, x):
    return paddle.crop(x, shape, offsets)


def _mixed_lists(n, x):
    return paddle.crop(x, [2, n], [n, 1])


def _first_version(like, x):
    return legacy_op("crop", "Out", X=x, Y=like, offsets=[1, 0])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "offsets": [[0, 0], [1, 2], [2, 0]],
                "shape": [[2, 3], [-1, 2], [1, -1]],
                "x": [Data(shape=[4, 6])],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            fed={"offsets": ["tensor"], "shape": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "mixed-lists",
            calls={"pir": _mixed_lists, "legacy": _mixed_lists},
            vary={"n": [Data(values=[2], dtype="i32", dynamic=[])], "x": [Data(shape=[4, 6])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={"like": [Data(shape=[2, 3], dynamic=[])], "x": [Data(shape=[4, 6])]},
            dtypes=[(["like", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-offsets",
            vary={"x": [Data(values=[[1, 2], [3, 4]], dtype="i32")]},
            release="1.8",
            op="crop_tensor",
            attrs={"shape": [-1, 1]},
            expect={"out": [[1], [3]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
