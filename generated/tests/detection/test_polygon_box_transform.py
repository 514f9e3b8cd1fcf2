"""Generated from detection/polygon_box_transform.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.detection.polygon_box_transform import TRANSLATOR


def _sample(input):
    return legacy_op("polygon_box_transform", "Output", Input=input)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "input": [
                    Data(shape=[2, 8, 3, 5], dynamic=[0, 2, 3]),
                    Data(shape=[1, 2, 4, 1], dynamic=[0, 2, 3]),
                ]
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
