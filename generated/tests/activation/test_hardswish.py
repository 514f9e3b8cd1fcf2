"""Generated from activation/hardswish.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.activation.hardswish import TRANSLATOR


def _sample(x):
    return F.hardswish(x)


def _complex(x):
    return paddle.as_real(F.hardswish(paddle.as_complex(x)))


def _ignored_constants(x):
    return legacy_op("hard_swish", "Out", X=x, threshold=4.0, scale=5.0, offset=2.0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "x": [
                    Data(shape=[], draw=[-5, 5]),
                    Data(shape=[0, 3], draw=[-5, 5]),
                    Data(shape=[2, 3, 4], draw=[-5, 5]),
                ]
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[24, 2], draw=[-5, 5], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex-on-the-corners",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(values=[[-3.0, 1.0], [3.0, 1.0]], draw=[-5, 5], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample, "legacy": _sample},
            vary={"x": [Data(shape=[16], draw="special")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "old-constants",
            vary={
                "x": [Data(values=[-3.0, -1.0, 1.0, 5.0], draw=[-5, 5])],
                "threshold": [4.0],
                "scale": [5.0],
                "offset": [2.0],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            op="legacy hard_swish",
            expect={"out": [0.0, -0.2, 0.6, 4.0]},
        ),
        testing.Group(
            "old-threshold-alone",
            vary={"x": [Data(values=[6.0], draw=[-5, 5])], "threshold": [7.0]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [7.0]},
        ),
        testing.Group(
            "old-scale-alone",
            vary={"x": [Data(values=[7.0], draw=[-5, 5])], "scale": [7.0]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [6.0]},
        ),
        testing.Group(
            "old-offset-alone",
            vary={"x": [Data(values=[-1.0], draw=[-5, 5])], "offset": [4.0]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            expect={"out": [-0.5]},
        ),
        testing.Group(
            "ignored-constants",
            calls={"legacy": _ignored_constants},
            vary={"x": [Data(shape=[12], draw=[-5, 5])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
