"""Generated from shape/unstack.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.shape.unstack import TRANSLATOR


def _sample(axis, x):
    return paddle.unstack(x, axis)


def _longer_than_at_export_pir(count, x):
    return paddle._C_ops.unstack(x[:count], 0, 2)


def _longer_than_at_export_legacy(count, x):
    return legacy_op("unstack", "Y", X=x[:count], axis=0, num=1)


def _unbind(axis, x):
    return paddle.unbind(x, axis)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [0, -1],
                "x": [
                    Data(shape=[3, 2, 4], dynamic=[1]),
                    Data(shape=[1, 3, 2], dynamic=[1]),
                    Data(shape=[2, 0, 3], dynamic=[1]),
                ],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "dynamic-beside-empty",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [0], "x": [Data(shape=[3, 2, 0], dynamic=[1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "longer-than-at-export",
            calls={"pir": _longer_than_at_export_pir, "legacy": _longer_than_at_export_legacy},
            vary={
                "count": [Data(values=[4], dtype="i32", dynamic=[])],
                "x": [Data(shape=[4, 3], dynamic=[1])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="not as long",
        ),
        testing.Group(
            "to-zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [0], "x": [Data(shape=[3], dynamic=[1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "unbind",
            calls={"pir": _unbind, "legacy": _unbind},
            vary={"axis": [0, -1], "x": [Data(shape=[3, 2, 4], dynamic=[1])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[7], dtype="i32", dynamic=[1])]},
            release="2.4",
            op="unstack",
            expect={"out": [7]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
