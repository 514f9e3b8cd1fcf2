"""Generated from create/diag.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.create.diag import TRANSLATOR


def _sample(offset, padding_value, x):
    return paddle.diag(x, offset, padding_value)


def _complex(x):
    return paddle.as_real(paddle.diag(paddle.as_complex(x), 1, 2.5))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "offset": [0, 1, -2],
                "padding_value": [0, 2.5],
                "x": [Data(shape=[3]), Data(shape=[1]), Data(shape=[3, 5]), Data(shape=[5, 3])],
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
            "non-finite",
            calls={"pir": _sample, "legacy": _sample},
            vary={"offset": [0], "padding_value": [0], "x": [Data(shape=[8], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample},
            vary={"offset": [0], "padding_value": [0], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            vary={"x": [Data(shape=[3, 2], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "first-version",
            vary={"x": [Data(values=[3, 4], dtype="i32")]},
            release="1.8",
            op="diag",
            expect={"out": [[3, 0], [0, 4]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
