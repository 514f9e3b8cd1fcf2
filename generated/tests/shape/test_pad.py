"""Generated from shape/pad.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_ops.shape.pad import TRANSLATOR


def _sample(pad_value, paddings, x):
    return F.pad(x, paddings, value=pad_value)


def _sample_where(paddings, x):
    return len(paddings) == 2 * len(x)


def _complex(x):
    return paddle.as_real(F.pad(paddle.as_complex(x), [1, 2], value=1.5))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "pad_value": [0.0, -1.5],
                "paddings": [[1, 0, 2, 3], [0, 0, 0, 0], [0, 1, 2, 0, 1, 1]],
                "x": [Data(shape=[2, 3]), Data(shape=[3, 1, 2])],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            fed={"pad_value": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "infinite",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "pad_value": [float("-inf")],
                "paddings": [[1, 0, 2, 3]],
                "x": [Data(shape=[2, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"pad_value": ["tensor"]},
        ),
        testing.Group(
            "large",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "pad_value": [0.0],
                "paddings": [[1, 0, 2, 3]],
                "x": [Data(shape=[2, 3], dtype="i64", draw="large")],
            },
            fed={"pad_value": ["tensor"]},
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"pad_value": [2.0], "paddings": [[1, 0, 2, 3]], "x": [Data(shape=[0, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"pad_value": ["tensor"]},
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[3, 2], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
