"""Generated from quantize/dequantize_linear.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.quantize.dequantize_linear import TRANSLATOR


def _sample(bit_length, only_observer, quant_axis, scale, x):
    return legacy_op(
        "dequantize_linear",
        dict(Y="float32"),
        X=x,
        Scale=scale,
        ZeroPoint=scale,
        quant_axis=quant_axis,
        bit_length=bit_length,
        only_observer=only_observer,
    )


def _sample_where(quant_axis, scale):
    return (quant_axis < 0) == (scale == [1])


def _int8(bit_length, other, scale, x):
    return other + legacy_op(
        "dequantize_linear", "Y", X=x, Scale=scale, ZeroPoint=scale, bit_length=bit_length
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            where=_sample_where,
            vary={
                "bit_length": [8, 4],
                "only_observer": [False, True],
                "quant_axis": [-1, 0, 1],
                "scale": [
                    Data(shape=[1], dtype="f32", draw=[0.5, 2.5], weight=True),
                    Data(shape=[3], dtype="f32", draw=[0.5, 2.5], weight=True),
                ],
                "x": [Data(shape=[3, 3]), Data(shape=[3, 3, 2, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "bytes",
            calls={"legacy": _sample},
            vary={
                "bit_length": [8],
                "only_observer": [False],
                "quant_axis": [0, 1],
                "scale": [Data(shape=[3], dtype="f32", draw=[0.5, 2.5], weight=True)],
                "x": [Data(shape=[3, 3])],
            },
            dtypes=[(["x"], {"pir": ["i8"], "legacy": ["i8"]})],
            thorough=True,
        ),
        testing.Group(
            "int8",
            calls={"legacy": _int8},
            vary={
                "bit_length": [8, 4],
                "other": [Data(shape=[1], dtype="f32")],
                "scale": [Data(shape=[3], dtype="f32", draw=[0.5, 2.5], weight=True)],
                "x": [Data(values=[[-128, 3], [127, 0], [-5, 64]], weight=True)],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            options=["int8"],
        ),
        testing.Group(
            "explicit-range",
            vary={
                "x": [Data(values=[1, -11], dtype="i8")],
                "scale": [Data(values=[2, 5], dtype="f32", draw=[0.5, 2.5], weight=True)],
            },
            release="3.0",
            attrs={"quant_axis": 0, "qmax": 10},
            expect={"y": [0.2, -5.5]},
        ),
        testing.Group(
            "in-place",
            vary={
                "x": [Data(values=[1, -11], dtype="f32")],
                "scale": [Data(values=[2], dtype="f32", draw=[0.5, 2.5], weight=True)],
            },
            release="3.0",
            op="dequantize_linear_",
            attrs={"quant_axis": -1, "qmax": 10},
            expect={"y": [0.2, -2.2]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
