"""Generated from index/take_along_axis.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.take_along_axis import TRANSLATOR


def _sample_pir(arr, axis, indices):
    return paddle._C_ops.take_along_axis(arr, indices, axis % 3)


def _sample_legacy(arr, axis, indices):
    return paddle.take_along_axis(arr, indices, axis, broadcast=False)


def _sample_where(arr, axis, indices):
    return all((indices[i] == arr[i] for i in [1, 2] if i != axis % 3)) and (
        axis % 3 == 0 or indices[0] <= arr[0]
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "arr": [Data(shape=[3, 4, 5])],
                "axis": [0, 1, -1],
                "indices": [
                    Data(shape=[3, 4, 5], draw=[0, 2]),
                    Data(shape=[3, 2, 5], draw=[0, 2]),
                    Data(shape=[2, 4, 5], dtype="i32", draw=[0, 2]),
                ],
            },
            dtypes=[
                (
                    ["arr"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "u8", "i16"],
                        "legacy": ["f32", "f64", "i32", "i64", "u8"],
                    },
                ),
                (["indices"], {"pir": ["i64", "i32"], "legacy": ["i64", "i32"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "smaller",
            calls={"pir": _sample_pir},
            vary={
                "arr": [Data(shape=[3, 4, 5])],
                "axis": [1],
                "indices": [Data(shape=[2, 3, 4], draw=[0, 2])],
            },
            dtypes=[
                (["arr"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "negative",
            calls={"pir": _sample_pir},
            vary={
                "arr": [Data(shape=[3, 4, 5])],
                "axis": [0],
                "indices": [Data(shape=[3, 4, 5], draw=[-3, 2])],
            },
            dtypes=[
                (["arr"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
        testing.Group(
            "longer",
            calls={"pir": _sample_pir},
            vary={
                "arr": [Data(shape=[3, 4, 5])],
                "axis": [0],
                "indices": [Data(shape=[7, 4, 5], draw=[0, 2])],
            },
            dtypes=[
                (["arr"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["indices"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
