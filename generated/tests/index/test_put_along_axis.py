"""Generated from index/put_along_axis.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.put_along_axis import TRANSLATOR


def _sample(arr, axis, include_self, indices, reduce, values):
    return paddle.put_along_axis(arr, indices, values, axis, reduce, include_self, broadcast=False)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0, 1, -1],
                "include_self": [False, True],
                "indices": [
                    Data(shape=[3, 4], draw=[0, 2]),
                    Data(shape=[2, 4], dtype="i32", draw=[0, 2]),
                ],
                "reduce": ["assign", "add", "mul", "multiply", "mean", "amax", "amin"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (
                    ["arr", "values"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                ),
                (["indices"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "integer-mean",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [True],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["mean"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["i32"], "legacy": ["i32"]}),
                (["indices"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
            ],
        ),
        testing.Group(
            "integer-mean-of-others",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [False],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["mean"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["indices"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
            ],
        ),
        testing.Group(
            "integer-mean-in-3-2",
            vary={
                "arr": [Data(values=[-9, 0], dtype="i32")],
                "indices": [Data(values=[0], dtype="i64", draw=[0, 2])],
                "values": [Data(values=[6], dtype="i32")],
            },
            release="3.2",
            attrs={"axis": 0, "reduce": "mean"},
            expect={"out": [-1, 0]},
        ),
        testing.Group(
            "integer-mean-in-a-legacy-file-of-3-3",
            vary={
                "arr": [Data(values=[-9, 0], dtype="i32")],
                "indices": [Data(values=[0], dtype="i64", draw=[0, 2])],
                "values": [Data(values=[6], dtype="i32")],
            },
            release="3.3",
            op="legacy put_along_axis",
            attrs={"Axis": 0, "Reduce": "mean"},
            expect={"out": [-2, 0]},
        ),
        testing.Group(
            "real-mean-of-others",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [False],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["mean"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "largest-of-others",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [False],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["amax"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "smallest",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [True],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["amin"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "product-of-others",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [False],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["mul"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "bytes",
            calls={"pir": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [False, True],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["add"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["u8"], "legacy": ["u8"]}),
                (["indices"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
            ],
        ),
        testing.Group(
            "negative",
            calls={"pir": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [False, True],
                "indices": [Data(shape=[3, 4], draw=[-3, 2])],
                "reduce": ["assign", "add", "mul", "multiply", "mean", "amax", "amin"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "special-product",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [False],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["multiply"],
                "values": [Data(shape=[3, 4], draw="special")],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "smaller-index",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4])],
                "axis": [0],
                "include_self": [False, True],
                "indices": [Data(shape=[2, 3], draw=[0, 2])],
                "reduce": ["assign", "add", "mul", "multiply", "mean", "amax", "amin"],
                "values": [Data(shape=[3, 4])],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "special-largest",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4], draw="special")],
                "axis": [0],
                "include_self": [True],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["amax"],
                "values": [Data(shape=[3, 4], draw="special")],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "constant-largest",
            vary={
                "arr": [Data(values=[1, 0], weight=True)],
                "indices": [Data(values=[0], dtype="i64", draw=[0, 2], weight=True)],
                "values": [Data(values=[6], weight=True)],
            },
            dtypes=[(["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            attrs={"axis": 0, "reduce": "amax"},
            expect={"out": [6, 0]},
        ),
        testing.Group(
            "constant-nan",
            vary={
                "arr": [Data(values=[float("nan"), 0], weight=True)],
                "indices": [Data(values=[0], dtype="i64", draw=[0, 2], weight=True)],
                "values": [Data(values=[6], weight=True)],
            },
            dtypes=[(["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            attrs={"axis": 0, "reduce": "amax"},
            refused="constants with NaN",
        ),
        testing.Group(
            "special-smallest",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "arr": [Data(shape=[3, 4], draw="special")],
                "axis": [0],
                "include_self": [False],
                "indices": [Data(shape=[3, 4], draw=[0, 2])],
                "reduce": ["amin"],
                "values": [Data(shape=[3, 4], draw="special")],
            },
            dtypes=[
                (["arr", "values"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
