"""Generated from search/argsort.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.search.argsort import TRANSLATOR


def _sample_pir(axis, descending, stable, x):
    return paddle._C_ops.argsort(x, axis, descending, stable)


def _sample_legacy(axis, descending, x):
    return (paddle.sort(x, axis, descending), paddle.argsort(x, axis, descending))


def _stable_and_very_long(x):
    return paddle.argsort(x, stable=True)


def _long_ties_in_any_order(x):
    return (paddle.take_along_axis(x, paddle.argsort(x), 1), paddle.sort(paddle.argsort(x)))


def _very_long(x):
    return paddle.sort(x)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0, -1],
                "descending": [False, True],
                "stable": [False, True],
                "x": [Data(shape=[9], draw="repeating"), Data(shape=[3, 4, 5], draw="repeating")],
            },
            dtypes=[
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "f16", "i16", "u8"],
                        "legacy": ["f32", "f64", "i32", "i64"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "stable-and-very-long",
            calls={"pir": _stable_and_very_long},
            vary={"x": [Data(shape=[70000], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "descending": [False, True],
                "stable": [False, True],
                "x": [Data(shape=[], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [1],
                "descending": [False, True],
                "stable": [False, True],
                "x": [Data(shape=[3, 12], draw="special")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "long",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "axis": [0],
                "descending": [False, True],
                "stable": [False, True],
                "x": [Data(shape=[100, 2], draw="large")],
            },
            dtypes=[(["x"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "long-ties",
            calls={"pir": _sample_pir},
            vary={
                "axis": [1],
                "descending": [True],
                "stable": [True],
                "x": [Data(shape=[2, 100], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "long-ties-in-any-order",
            calls={"pir": _long_ties_in_any_order, "legacy": _long_ties_in_any_order},
            vary={"x": [Data(shape=[2, 100], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "very-long",
            calls={"pir": _very_long, "legacy": _very_long},
            vary={"x": [Data(shape=[50000], draw="repeating")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "half",
            calls={"pir": _sample_pir},
            vary={
                "axis": [0],
                "descending": [True],
                "stable": [False, True],
                "x": [Data(shape=[9], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["f16"], "legacy": ["f16"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample_pir},
            vary={
                "axis": [0],
                "descending": [False, True],
                "stable": [False, True],
                "x": [Data(shape=[0, 3], draw="repeating")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
