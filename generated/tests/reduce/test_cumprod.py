"""Generated from reduce/cumprod.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.reduce.cumprod import TRANSLATOR


def _sample_pir(dim, exclusive, reverse, x):
    return paddle._C_ops.cumprod(x, dim, exclusive, reverse)


def _sample_legacy(dim, x):
    return paddle.cumprod(x, dim)


def _complex(x):
    return paddle.as_real(paddle.cumprod(paddle.complex(x, 1 - x), 1))


def _complex_exclusive(reverse, x):
    return paddle.as_real(paddle._C_ops.cumprod(paddle.complex(x, 1 - x), 0, True, reverse))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "dim": [0, -1],
                "exclusive": [False, True],
                "reverse": [False, True],
                "x": [
                    Data(shape=[9], draw="nonzero"),
                    Data(shape=[1, 3], draw="nonzero"),
                    Data(shape=[2, 3, 4], draw="nonzero"),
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
            "zero-d",
            calls={"pir": _sample_pir},
            vary={
                "dim": [0],
                "exclusive": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[], draw="nonzero")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "large",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "dim": [0],
                "exclusive": [False, True],
                "reverse": [False, True],
                "x": [Data(values=[4099, -4099, 3, 5], dtype="i64", draw="nonzero")],
            },
        ),
        testing.Group(
            "special",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "dim": [0],
                "exclusive": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[4, 4], draw="special")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample_pir},
            vary={
                "dim": [0, 1],
                "exclusive": [False, True],
                "reverse": [False, True],
                "x": [Data(shape=[2, 0], draw="nonzero")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "exclusive",
            calls={"pir": _sample_pir},
            vary={
                "dim": [0],
                "exclusive": [True],
                "reverse": [False, True],
                "x": [Data(shape=[5], draw="nonzero")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[2, 5], draw="unit")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex-exclusive",
            calls={"pir": _complex_exclusive},
            vary={"reverse": [False, True], "x": [Data(shape=[3], draw="unit")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
