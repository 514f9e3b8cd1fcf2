"""Generated from activation/prelu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.activation.prelu import TRANSLATOR


def _sample(alpha, data_format, x):
    return F.prelu(x, alpha, data_format)


def _per_element_pir(alpha, x):
    return paddle._C_ops.prelu(x, alpha, "NCHW", "element")


def _per_element_legacy(alpha, x):
    return legacy_op("prelu", "Out", X=x, Alpha=alpha, mode="element")


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "alpha": [Data(shape=[1], dynamic=[]), Data(shape=[3], dynamic=[])],
                "data_format": ["NCHW", "NHWC"],
                "x": [
                    Data(shape=[2, 3], dynamic=[0]),
                    Data(shape=[2, 3, 3], dynamic=[0]),
                    Data(shape=[2, 3, 4, 3], dynamic=[0]),
                    Data(shape=[2, 3, 2, 4, 3], dynamic=[0]),
                ],
            },
            dtypes=[(["alpha", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "alpha": [Data(values=0.25, dynamic=[])],
                "data_format": ["NCHW"],
                "x": [Data(values=0.5, dynamic=[0]), Data(values=-0.5, dynamic=[0])],
            },
            dtypes=[(["alpha", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "stored",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "alpha": [Data(shape=[3], dynamic=[], weight=True)],
                "data_format": ["NCHW"],
                "x": [Data(shape=[2, 3, 4, 5], dynamic=[0, 2, 3])],
            },
            dtypes=[(["alpha", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "stored-last",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "alpha": [Data(shape=[3], dynamic=[], weight=True)],
                "data_format": ["NHWC"],
                "x": [Data(shape=[2, 3, 4, 3], dynamic=[0])],
            },
            dtypes=[(["alpha", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "per-element",
            calls={"pir": _per_element_pir, "legacy": _per_element_legacy},
            vary={
                "alpha": [Data(shape=[1, 3, 4], dynamic=[])],
                "x": [Data(shape=[2, 3, 4], dynamic=[0])],
            },
            dtypes=[(["alpha", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
