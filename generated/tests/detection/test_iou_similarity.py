"""Generated from detection/iou_similarity.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.detection.iou_similarity import TRANSLATOR


def _sample(box_normalized, x, y):
    first, second = (paddle.concat([b[:, :2], b[:, 2:] + 1], 1) for b in (x, y))
    return legacy_op("iou_similarity", "Out", X=first, Y=second, box_normalized=box_normalized)


def _sample_where(x):
    return x[1] == 4


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            where=_sample_where,
            vary={
                "box_normalized": [False, True],
                "x": [Data(shape=[5, 4], draw=[0, 3], dynamic=[0])],
                "y": [Data(shape=[7, 4], draw=[0, 3], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "no-area",
            calls={"legacy": _sample},
            vary={
                "box_normalized": [True],
                "x": [Data(values=[[1, 1, 0, 0]], draw=[0, 3], dynamic=[0])],
                "y": [Data(values=[[1, 1, 0, 0]], draw=[0, 3], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
