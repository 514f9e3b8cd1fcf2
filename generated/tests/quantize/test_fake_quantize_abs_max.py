"""Generated from quantize/fake_quantize_abs_max.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.quantize.fake_quantize_abs_max import TRANSLATOR


def _sample_pir(bit_length, kind, round_type, x):
    return getattr(paddle._C_ops, kind)(x, bit_length, round_type)


def _sample_legacy(bit_length, kind, x):
    return legacy_op(kind, "Out OutScale", X=x, bit_length=bit_length)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8, 4],
                "kind": ["fake_quantize_abs_max", "fake_quantize_dequantize_abs_max"],
                "round_type": [0, 1],
                "x": [Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "ties",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [4],
                "kind": ["fake_quantize_abs_max"],
                "round_type": [0, 1],
                "x": [Data(values=[-7, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zeros",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8],
                "kind": ["fake_quantize_abs_max"],
                "round_type": [0, 1],
                "x": [Data(values=[0, 0])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
