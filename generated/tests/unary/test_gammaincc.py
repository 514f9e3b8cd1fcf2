"""Generated from unary/gammaincc.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.unary.gammaincc import TRANSLATOR


def _sample(x, y):
    return paddle.gammaincc(x, y)


def _sample_where(x, y):
    return x == y


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            where=_sample_where,
            vary={
                "x": [Data(shape=[5], draw=[0.1, 9]), Data(shape=[3, 8], draw=[0.1, 9])],
                "y": [Data(shape=[5], draw=[0, 12]), Data(shape=[3, 8], draw=[0, 12])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "edges",
            calls={"pir": _sample},
            vary={
                "x": [Data(values=[0.0, 1.0, 0.01, 2.0, 30.0, 2.0, 30.0], draw=[0.1, 9])],
                "y": [
                    Data(
                        values=[1.0, 0.0, 1.02, 200.0, 0.1, float("inf"), float("inf")],
                        draw=[0, 12],
                    )
                ],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "large",
            calls={"pir": _sample},
            vary={
                "x": [Data(shape=[12], dtype="f64", draw=[950, 1050])],
                "y": [Data(shape=[12], dtype="f64", draw=[950, 1050])],
            },
        ),
        testing.Group(
            "legacy",
            vary={
                "x": [Data(values=[1.0, 2.0], draw=[0.1, 9])],
                "y": [Data(values=[0.5, 4.0], draw=[0, 12])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy gammaincc",
            expect={"out": [0.6065307, 0.0915782]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
