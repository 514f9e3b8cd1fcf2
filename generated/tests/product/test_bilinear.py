"""Generated from product/bilinear.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.product.bilinear import TRANSLATOR


def _sample(bias, weight, x, y):
    return F.bilinear(x, y, weight, bias)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "bias": [Data(shape=[1, 5], weight=True), None],
                "weight": [Data(shape=[5, 3, 4], weight=True)],
                "x": [Data(shape=[2, 3], dynamic=[0])],
                "y": [Data(shape=[2, 4], dynamic=[0])],
            },
            dtypes=[
                (["bias", "weight", "x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})
            ],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
