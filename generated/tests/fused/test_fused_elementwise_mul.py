"""Generated from fused/fused_elementwise_mul.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.fused.fused_elementwise_mul import TRANSLATOR


def _sample(fuse_activation, fused_output_scale, fused_unsqueeze2_axes, x, y):
    return legacy_op(
        "fused_elementwise_mul",
        "Out",
        X=x,
        Y=y,
        fuse_activation=fuse_activation,
        fused_output_scale=fused_output_scale,
        fused_unsqueeze2_axes=fused_unsqueeze2_axes,
        use_mkldnn=True,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "fuse_activation": ["", "tanh"],
                "fused_output_scale": [1.0, -2.5],
                "fused_unsqueeze2_axes": [[], [1]],
                "x": [Data(shape=[2, 3, 4])],
                "y": [Data(shape=[2, 3, 4], draw="nonzero"), Data(shape=[4], draw="nonzero")],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "optimized-by-paddle-3",
            vary={
                "x": [Data(values=[[2.0, 1.0]])],
                "y": [Data(values=[3.0, -3.0], draw="nonzero")],
                "fuse_activation": ["relu"],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            expect={"out": [[6.0, 0.0]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
