"""Generated from shape/flip.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.shape.flip import TRANSLATOR


def _sample(axis, x):
    return paddle.flip(x, axis)


def _reverse_pir(axis, x):
    return paddle._C_ops.reverse(x, axis)


def _reverse_legacy(axis, x):
    return legacy_op("reverse", "Out", X=x, axis=axis)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "axis": [[0], [-1], [1, 0]],
                "x": [Data(shape=[2, 3, 4]), Data(shape=[3, 2]), Data(shape=[2, 0])],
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
            thorough=True,
        ),
        testing.Group(
            "vector",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [[0]], "x": [Data(shape=[3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-axes",
            calls={"pir": _sample, "legacy": _sample},
            vary={"axis": [[]], "x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "reverse",
            calls={"pir": _reverse_pir, "legacy": _reverse_legacy},
            vary={"axis": [[0, -1]], "x": [Data(shape=[2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-axes",
            calls={"pir": _reverse_pir},
            vary={
                "axis": [
                    Data(values=[0, -1], dtype="i64", dynamic=[]),
                    Data(values=[1], dtype="i64", dynamic=[]),
                ],
                "x": [Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
