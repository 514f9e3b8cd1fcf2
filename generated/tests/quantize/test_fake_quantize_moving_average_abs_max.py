"""Generated from quantize/fake_quantize_moving_average_abs_max.yaml by `nox -s generate`. Edit
that file, not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.quantize.fake_quantize_moving_average_abs_max import TRANSLATOR


def _sample_pir(bit_length, in_scale, kind, round_type, x):
    return getattr(paddle._C_ops, kind)(x, in_scale, None, None, 0.9, bit_length, True, round_type)[
        0
    ]


def _sample_legacy(bit_length, in_scale, kind, x):
    return legacy_op(
        kind, "Out OutScale", X=x, InScale=in_scale, bit_length=bit_length, is_test=True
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
                "kind": [
                    "fake_quantize_moving_average_abs_max",
                    "fake_quantize_dequantize_moving_average_abs_max",
                ],
                "round_type": [0, 1],
                "x": [Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["in_scale", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "ties",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [4],
                "in_scale": [Data(values=[7], draw=[0.5, 2.5], weight=True)],
                "kind": ["fake_quantize_moving_average_abs_max"],
                "round_type": [0, 1],
                "x": [Data(values=[-9, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 9])],
            },
            dtypes=[(["in_scale", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "special",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8],
                "in_scale": [Data(shape=[1], draw=[0.5, 2.5], weight=True)],
                "kind": ["fake_quantize_moving_average_abs_max"],
                "round_type": [0, 1],
                "x": [Data(shape=[16], draw="special")],
            },
            dtypes=[(["in_scale", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "int8",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8, 4],
                "in_scale": [Data(values=[2], draw=[0.5, 2.5], weight=True)],
                "kind": ["fake_quantize_dequantize_moving_average_abs_max"],
                "round_type": [0, 1],
                "x": [Data(values=[-3, -1.99, -0.7, 0, 0.01, 0.6, 1.9, 3])],
            },
            dtypes=[(["in_scale", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            options=["int8"],
        ),
        testing.Group(
            "in-place",
            vary={
                "x": [Data(values=[0.5, -3])],
                "in_scale": [Data(values=[2], draw=[0.5, 2.5], weight=True)],
            },
            dtypes=[(["x", "in_scale"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="fake_quantize_moving_average_abs_max_",
            attrs={"is_test": True},
            expect={"out": [32, -127]},
        ),
        testing.Group(
            "in-place-dequantized",
            vary={
                "x": [Data(values=[0.5, -3])],
                "in_scale": [Data(values=[2], draw=[0.5, 2.5], weight=True)],
            },
            dtypes=[(["x", "in_scale"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="fake_quantize_dequantize_moving_average_abs_max_",
            attrs={"is_test": True},
            expect={"out": [0.503937, -2]},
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
