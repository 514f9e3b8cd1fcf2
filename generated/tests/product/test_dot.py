"""Generated from product/dot.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.product.dot import TRANSLATOR


def _sample(x, y):
    return paddle.dot(x, y)


def _sample_where(x, y):
    return x == y


def _complex(x, y):
    return paddle.as_real(paddle.dot(paddle.complex(x, y), paddle.complex(y + 1, x + x)))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "x": [Data(shape=[5]), Data(shape=[2, 5])],
                "y": [Data(shape=[5]), Data(shape=[2, 5])],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "large-integers",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [Data(shape=[5], draw=[10000, 20000])],
                "y": [Data(shape=[5], draw=[10000, 20000])],
            },
            dtypes=[(["x", "y"], {"pir": ["i32"], "legacy": ["i32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[2, 5])], "y": [Data(shape=[2, 5])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty-rows",
            calls={"pir": _sample},
            vary={"x": [Data(shape=[2, 0])], "y": [Data(shape=[2, 0])]},
            dtypes=[(["x", "y"], {"pir": ["i64"], "legacy": ["i64"]})],
        ),
        testing.Group(
            "axis-kept",
            vary={"x": [Data(values=[[1, 2], [3, 4]])], "y": [Data(values=[[5, 6], [7, -8]])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [[17], [-11]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
