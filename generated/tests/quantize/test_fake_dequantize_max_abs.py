"""Generated from quantize/fake_dequantize_max_abs.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.quantize.fake_dequantize_max_abs import TRANSLATOR


def _sample_pir(max_range, scale, x):
    return paddle._C_ops.fake_dequantize_max_abs(x, scale, max_range)


def _sample_legacy(max_range, scale, x):
    return legacy_op("fake_dequantize_max_abs", "Out", X=x, Scale=scale, max_range=max_range)


def _bytes_pir(scale, x):
    return paddle._C_ops.dequantize_abs_max(x, scale, 127.0)


def _bytes_legacy(scale, x):
    return legacy_op("dequantize_abs_max", dict(Out="float32"), X=x, Scale=scale, max_range=127.0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "max_range": [127.0, 2.5],
                "scale": [Data(shape=[1], dtype="f32")],
                "x": [Data(shape=[5]), Data(shape=[2, 3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "bytes",
            calls={"pir": _bytes_pir, "legacy": _bytes_legacy},
            vary={"scale": [Data(shape=[1], dtype="f32")], "x": [Data(shape=[5])]},
            dtypes=[(["x"], {"pir": ["i8"], "legacy": ["i8"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
