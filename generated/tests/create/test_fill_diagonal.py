"""Generated from create/fill_diagonal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.create.fill_diagonal import TRANSLATOR


def _sample_pir(offset, value, wrap, x):
    return paddle._C_ops.fill_diagonal(x, value, offset, wrap)


def _sample_legacy(offset, value, wrap, x):
    return legacy_op("fill_diagonal", "Out", X=x, value=value, offset=offset, wrap=wrap)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "offset": [0, 1, -1],
                "value": [-2.5, 20.0],
                "wrap": [False, True],
                "x": [Data(shape=[3, 5]), Data(shape=[9, 3]), Data(shape=[3, 3, 3])],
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
            "no-cube",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "offset": [0],
                "value": [-2.5],
                "wrap": [False, True],
                "x": [Data(shape=[3, 5, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="equally long",
        ),
        testing.Group(
            "tall",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "offset": [-1],
                "value": [-2.5],
                "wrap": [False, True],
                "x": [Data(shape=[9, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "cube",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "offset": [1],
                "value": [-2.5],
                "wrap": [False, True],
                "x": [Data(shape=[3, 3, 3])],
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
