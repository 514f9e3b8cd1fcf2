"""Generated from shape/reshape.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.shape.reshape import TRANSLATOR


def _sample(shape, x):
    return paddle.reshape(x, shape)


def _no_boxes(x):
    return paddle.reshape(x, [paddle.shape(x)[0] * paddle.shape(x)[1], paddle.shape(x)[2]])


def _no_boxes_by_fed_sizes(count, sides, x):
    return [paddle.reshape(x, [count, sides]), paddle.reshape(x, [count, 4])]


def _size_of_one_beside_others(x):
    return paddle.reshape(x, [1, paddle.shape(x)[1], paddle.shape(x)[0] * 4])


def _copies_beside_a_computed_size(x):
    return paddle.reshape(x, [0, 1, 0, paddle.shape(x)[1]])


def _first_version(x):
    return legacy_op("reshape", "Out", X=x, shape=[0, -1])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "shape": [[24], [-1, 4], [0, -1, 2], [1, 0, 8], [2, 0, 2, 2]],
                "x": [Data(shape=[2, 3, 4])],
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
            fed={"shape": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "to-zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"shape": [[]], "x": [Data(shape=[1, 1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"shape": ["tensor", "list"]},
        ),
        testing.Group(
            "from-zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"shape": [[1, -1]], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"shape": ["tensor", "list"]},
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={
                "shape": [[3, 0], [0, 0, 0], [-1, 2], [0, -1, 2], [-1, 0]],
                "x": [Data(shape=[0, 4], dynamic=[1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"shape": ["tensor", "list"]},
            thorough=True,
        ),
        testing.Group(
            "no-boxes",
            calls={"pir": _no_boxes},
            vary={"x": [Data(shape=[2, 0, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-boxes-by-fed-sizes",
            calls={"pir": _no_boxes_by_fed_sizes},
            vary={
                "count": [Data(values=0, dtype="i32")],
                "sides": [Data(values=4, dtype="i32")],
                "x": [Data(shape=[2, 0, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "size-of-one-beside-others",
            calls={"pir": _size_of_one_beside_others, "legacy": _size_of_one_beside_others},
            vary={"x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "copies-beside-a-computed-size",
            calls={"pir": _copies_beside_a_computed_size, "legacy": _copies_beside_a_computed_size},
            vary={"x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty-in-a-newer-legacy-file",
            vary={"x": [Data(shape=[0, 2], dynamic=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="legacy reshape2",
            attrs={"shape": [3, 0]},
            expect={"out": [[], [], []]},
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={"x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
