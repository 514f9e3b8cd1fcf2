"""Generated from resize/pad3d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_ops.resize.pad3d import TRANSLATOR


def _sample(data_format, mode, pad_value, paddings, x):
    return F.pad(x, paddings, mode, pad_value, data_format)


def _complex(x):
    return paddle.as_real(
        F.pad(paddle.as_complex(x), [1, 2, 0, 1, 0, 0], value=1.5, data_format="NCDHW")
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCDHW", "NDHWC"],
                "mode": ["constant", "reflect", "replicate", "circular"],
                "pad_value": [0.0, -2.5],
                "paddings": [[1, 3, 2, 0, 0, 1], [0, 0, -1, 3, 2, -1]],
                "x": [Data(shape=[2, 3, 4, 5, 4], draw="large")],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            fed={"paddings": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "image",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW"],
                "mode": ["constant", "reflect", "replicate"],
                "pad_value": [0.0],
                "paddings": [[1, 3, 2, 0]],
                "x": [Data(shape=[2, 3, 4, 5], draw="large")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "several-turns",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCDHW", "NDHWC"],
                "mode": ["circular"],
                "pad_value": [0.0],
                "paddings": [[9, 6, 0, 0, 0, 0]],
                "x": [Data(shape=[2, 3, 4, 5, 4], draw="large")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"paddings": ["tensor"]},
        ),
        testing.Group(
            "one-sided-turns",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCDHW", "NDHWC"],
                "mode": ["circular"],
                "pad_value": [0.0],
                "paddings": [[0, 0, 1, 0, 0, 1]],
                "x": [Data(shape=[2, 3, 4, 5, 4], draw="large")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-edges",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCDHW", "NDHWC"],
                "mode": ["reflect", "replicate"],
                "pad_value": [0.0],
                "paddings": [[3, -2, -1, 2, 1, 1]],
                "x": [Data(shape=[2, 3, 4, 5, 4], draw="large")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"paddings": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[1, 2, 2, 3, 2, 2], draw="large", dynamic=[0, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
