"""Generated from fused/fused_transpose.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.fused.fused_transpose import TRANSLATOR


def _sample(x):
    return [
        legacy_op("fused_transpose", "Out XShape", X=x * 2, use_mkldnn=True, **fused)[0]
        for fused in [
            dict(axis=[0, 2, 1], fused_squeeze2_axes=[1]),
            dict(axis=[0, 3, 1, 2], fused_unsqueeze2_axes=[1, 3]),
            dict(axis=[0, 3, 2, 1], fused_reshape2_shape=[-1, 6, 2]),
        ]
    ]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={"x": [Data(shape=[2, 1, 3, 4], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "optimized-by-paddle-3",
            vary={"x": [Data(values=[[[1.0, 2.0]]], dynamic=[0])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            attrs={"axis": [1, 0], "fused_squeeze2_axes": [1], "output_data_type": "fp32"},
            expect={"out": [[1.0], [2.0]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
