"""Generated from quantize/quantize_linear.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.quantize.quantize_linear import TRANSLATOR


def _sample_pir(bit_length, only_observer, quant_axis, round_type, scale, x):
    return paddle._C_ops.quantize_linear(
        x,
        scale,
        scale,
        scale,
        scale,
        quant_axis,
        bit_length,
        -(2 ** (bit_length - 1)),
        2 ** (bit_length - 1) - 1,
        round_type,
        True,
        only_observer,
    )[0]


def _sample_legacy(bit_length, only_observer, quant_axis, round_type, scale, x):
    return legacy_op(
        "quantize_linear",
        "Y",
        X=x,
        Scale=scale,
        ZeroPoint=scale,
        quant_axis=quant_axis,
        bit_length=bit_length,
        round_type=round_type,
        only_observer=only_observer,
    )


def _sample_where(quant_axis, scale):
    return (quant_axis < 0) == (scale == [1])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "bit_length": [8, 4],
                "only_observer": [False, True],
                "quant_axis": [-1, 0, 1],
                "round_type": [0, 1],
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
            "ties",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [4],
                "only_observer": [False],
                "quant_axis": [-1],
                "round_type": [0, 1],
                "scale": [Data(values=[7], dtype="f32", draw=[0.5, 2.5], weight=True)],
                "x": [Data(values=[-9, -7.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 6.5, 9])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "by-channel",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8],
                "only_observer": [False],
                "quant_axis": [1],
                "round_type": [0, 1],
                "scale": [Data(shape=[3], dtype="f32", draw=[0.5, 2.5], weight=True)],
                "x": [Data(shape=[3, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-scale",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8],
                "only_observer": [False],
                "quant_axis": [-1],
                "round_type": [0, 1],
                "scale": [Data(values=[0], dtype="f32", draw=[0.5, 2.5], weight=True)],
                "x": [Data(shape=[3, 3], draw=[-1e-06, 1e-06])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-scale-ties-away",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8],
                "only_observer": [False],
                "quant_axis": [-1],
                "round_type": [1],
                "scale": [Data(values=[0], dtype="f32", draw=[0.5, 2.5], weight=True)],
                "x": [Data(shape=[3, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "int8",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8, 4],
                "only_observer": [False],
                "quant_axis": [-1],
                "round_type": [0, 1],
                "scale": [Data(values=[2], dtype="f32", draw=[0.5, 2.5], weight=True)],
                "x": [Data(values=[-3, -1.99, -0.7, 0, 0.01, 0.6, 1.9, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            options=["int8"],
        ),
        testing.Group(
            "int8-by-channel",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bit_length": [8],
                "only_observer": [False],
                "quant_axis": [1],
                "round_type": [0, 1],
                "scale": [Data(values=[2, 1], dtype="f32", draw=[0.5, 2.5], weight=True)],
                "x": [Data(values=[[-3, -3], [-0.7, -0.7], [0.6, 1.9]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            options=["int8"],
        ),
        testing.Group(
            "in-place",
            vary={
                "x": [Data(values=[0.26, -3])],
                "scale": [Data(values=[2], dtype="f32", draw=[0.5, 2.5], weight=True)],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.0",
            op="quantize_linear_",
            attrs={"quant_axis": -1, "qmax": 10},
            expect={"y": [1, -11]},
        ),
        testing.Group(
            "eight-bit-floats",
            vary={
                "x": [Data(shape=[3])],
                "scale": [Data(shape=[3], dtype="f32", draw=[0.5, 2.5], weight=True)],
                "qmax": [448, 57344],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            release="3.0",
            refused="8-bit floating point",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
