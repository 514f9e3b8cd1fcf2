"""Generated from detection/psroi_pool.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.detection.psroi_pool import TRANSLATOR


def _sample_pir(boxes, boxes_num, size, spatial_scale, stretch, x):
    return paddle.vision.ops.psroi_pool(x, boxes * stretch, boxes_num, size, spatial_scale)


def _sample_legacy(boxes, boxes_num, size, spatial_scale, stretch, x):
    return legacy_op(
        "psroi_pool",
        "Out",
        X=x,
        ROIs=boxes * stretch,
        RoisNum=boxes_num,
        output_channels=2,
        pooled_height=size[0],
        pooled_width=size[1],
        spatial_scale=spatial_scale,
    )


def _sample_where(boxes, size, x):
    return x[:2] == [3, 2 * size[0] * size[1]] and boxes == [9, 4]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "boxes": [
                    Data(shape=[9, 4], draw=[-1, 4], dynamic=[0]),
                    Data(shape=[9, 4], draw="halves", dynamic=[0]),
                ],
                "boxes_num": [
                    Data(values=[4, 2, 3], dtype="i32"),
                    Data(values=[0, 9, 0], dtype="i32"),
                ],
                "size": [[2, 3], [7, 7]],
                "spatial_scale": [1.0, 0.5, 0.3],
                "stretch": [5.0, 1.0],
                "x": [
                    Data(shape=[3, 12, 6, 8], dynamic=[0, 2, 3]),
                    Data(shape=[3, 98, 11, 9], dynamic=[0, 2, 3]),
                ],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "doubles",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "boxes": [Data(shape=[9, 4], draw=[-1, 4], dynamic=[0])],
                "boxes_num": [Data(values=[4, 2, 3], dtype="i32")],
                "size": [[2, 4]],
                "spatial_scale": [1.0],
                "stretch": [5.0],
                "x": [Data(shape=[3, 16, 6, 8], dynamic=[0, 2, 3])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f64"], "legacy": ["f64"]})],
        ),
        testing.Group(
            "no-boxes",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "boxes": [Data(shape=[0, 4], dynamic=[0])],
                "boxes_num": [Data(values=[0, 0, 0], dtype="i32")],
                "size": [[2, 3]],
                "spatial_scale": [1.0],
                "stretch": [5.0],
                "x": [Data(shape=[3, 12, 6, 8], dynamic=[0, 2, 3])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
