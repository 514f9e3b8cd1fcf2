"""Generated from detection/anchor_generator.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.detection.anchor_generator import TRANSLATOR


def _sample_pir(anchor_sizes, aspect_ratios, input, offset, stride):
    return paddle._C_ops.anchor_generator(
        input, anchor_sizes, aspect_ratios, [0.1, 0.2, 0.3, 0.4], stride, offset
    )


def _sample_legacy(anchor_sizes, aspect_ratios, input, offset, stride):
    return legacy_op(
        "anchor_generator",
        "Anchors Variances",
        Input=input,
        anchor_sizes=anchor_sizes,
        aspect_ratios=aspect_ratios,
        variances=[0.1, 0.2, 0.3, 0.4],
        stride=stride,
        offset=offset,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "anchor_sizes": [[32.0], [16.0, 50.0]],
                "aspect_ratios": [[0.5, 1.0, 2.0], [0.7]],
                "input": [Data(shape=[1, 2, 3, 4])],
                "offset": [0.5, 0.2],
                "stride": [[16.0, 16.0], [4.0, 5.0]],
            },
            dtypes=[(["input"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
