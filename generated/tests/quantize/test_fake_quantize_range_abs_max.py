"""Generated from quantize/fake_quantize_range_abs_max.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.quantize.fake_quantize_range_abs_max import TRANSLATOR


def _sample_pir(bit_length, in_scale, round_type, x):
    return paddle._C_ops.fake_quantize_range_abs_max(
        x, in_scale, None, 10, bit_length, True, round_type
    )[0]


def _sample_legacy(bit_length, in_scale, x):
    return legacy_op(
        "fake_quantize_range_abs_max",
        "Out OutScale",
        X=x,
        InScale=in_scale,
        bit_length=bit_length,
        is_test=True,
    )[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8, 4],
                "in_scale": [Data(shape=[1], draw=[0.5, 2.5], weight=True)],
                "round_type": [0, 1],
                "x": [Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["in_scale", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "in-place",
            vary={
                "x": [Data(values=[0.5, -3])],
                "in_scale": [Data(values=[2], draw=[0.5, 2.5], weight=True)],
            },
            dtypes=[(["x", "in_scale"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="fake_quantize_range_abs_max_",
            attrs={"is_test": True},
            expect={"out": [32, -127]},
        ),
        testing.Group(
            "training",
            vary={
                "x": [Data(shape=[3])],
                "in_scale": [Data(shape=[1], draw=[0.5, 2.5], weight=True)],
            },
            dtypes=[(["x", "in_scale"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            refused="training mode",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
