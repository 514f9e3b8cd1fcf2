"""Generated from detection/deformable_conv.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.detection.deformable_conv import TRANSLATOR


def _sample(dilations, filter, mask, offset, paddings, strides, x):
    return paddle.vision.ops.deform_conv2d(
        x,
        offset,
        filter,
        None,
        strides,
        paddings,
        dilations,
        offset.shape[1] // 12,
        4 // filter.shape[1],
        mask,
    )


def _sample_where(mask, offset):
    return mask is None or mask[1] * 2 == offset[1]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "dilations": [[1, 1]],
                "filter": [
                    Data(shape=[6, 4, 2, 3], weight=True),
                    Data(shape=[6, 2, 2, 3], weight=True),
                    Data(shape=[4, 1, 2, 3], weight=True),
                ],
                "mask": [
                    None,
                    Data(shape=[2, 6, 4, 4], dynamic=[0, 2, 3]),
                    Data(shape=[2, 12, 4, 4], dynamic=[0, 2, 3]),
                ],
                "offset": [
                    Data(shape=[2, 12, 4, 4], dynamic=[0, 2, 3]),
                    Data(shape=[2, 24, 4, 4], dynamic=[0, 2, 3]),
                    Data(shape=[2, 12, 4, 4], draw="halves", dynamic=[0, 2, 3]),
                ],
                "paddings": [[0, 0]],
                "strides": [[1, 1]],
                "x": [Data(shape=[2, 4, 5, 6], dynamic=[0, 2, 3])],
            },
            dtypes=[
                (
                    ["filter", "mask", "offset", "x"],
                    {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "strided",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "dilations": [[1, 2]],
                "filter": [Data(shape=[6, 4, 2, 3], weight=True)],
                "mask": [Data(shape=[2, 6, 4, 4], dynamic=[0, 2, 3])],
                "offset": [Data(shape=[2, 12, 4, 4], dynamic=[0, 2, 3])],
                "paddings": [[2, 1]],
                "strides": [[2, 1]],
                "x": [Data(shape=[2, 4, 5, 6], dynamic=[0, 2, 3])],
            },
            dtypes=[(["filter", "mask", "offset", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
