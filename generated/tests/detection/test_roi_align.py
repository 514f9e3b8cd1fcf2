"""Generated from detection/roi_align.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.detection.roi_align import TRANSLATOR


def _sample(aligned, boxes, boxes_num, grow, sampling_ratio, size, spatial_scale, x):
    rois = boxes + paddle.to_tensor([0, 0, grow, grow], boxes.dtype) if grow else boxes
    return paddle.vision.ops.roi_align(
        x, rois, boxes_num, tuple(size), spatial_scale, sampling_ratio, aligned
    )


def _sample_where(boxes, x):
    return x[0] == 3 and boxes == [5, 4]


def _inverted(boxes, boxes_num, x):
    return [
        paddle.vision.ops.roi_align(x, boxes, boxes_num, 2, 1.0, 2, half) for half in [True, False]
    ]


def _unknown_width(boxes, boxes_num, x):
    return paddle.vision.ops.roi_align(x, boxes, boxes_num, 2, 1.0, 2)


def _lod(boxes, x):
    rois = legacy_op("lod_reset", "Out", X=boxes, target_lod=[0, 1, 1, 5])
    return legacy_op("roi_align", "Out", X=x, ROIs=rois, pooled_height=2, pooled_width=3)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "aligned": [False, True],
                "boxes": [Data(shape=[5, 4], draw=[-3, 4], dynamic=[0])],
                "boxes_num": [
                    Data(values=[2, 1, 2], dtype="i32"),
                    Data(values=[0, 5, 0], dtype="i32"),
                ],
                "grow": [7.0, 12.0],
                "sampling_ratio": [-1, 0, 1, 2],
                "size": [[2, 3], [1, 1]],
                "spatial_scale": [1.0, 0.4],
                "x": [Data(shape=[3, 2, 6, 8]), Data(shape=[3, 17, 5, 1])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "empty-image",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "aligned": [False, True],
                "boxes": [Data(shape=[5, 4], draw=[-3, 4], dynamic=[0])],
                "boxes_num": [Data(values=[2, 1, 2], dtype="i32")],
                "grow": [7.0],
                "sampling_ratio": [-1],
                "size": [[2, 3]],
                "spatial_scale": [1.0],
                "x": [Data(shape=[3, 2, 6, 0])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="its image is empty",
        ),
        testing.Group(
            "no-boxes",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "aligned": [False, True],
                "boxes": [Data(shape=[0, 4], draw=[-3, 4], dynamic=[0])],
                "boxes_num": [Data(values=[0, 0, 0], dtype="i32")],
                "grow": [0.0],
                "sampling_ratio": [-1],
                "size": [[2, 3]],
                "spatial_scale": [1.0],
                "x": [Data(shape=[3, 2, 6, 8])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-area",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "aligned": [True],
                "boxes": [
                    Data(
                        values=[
                            [1, 1, 1, 1],
                            [2, 1, 2, 3],
                            [2, 1, 3, 1],
                            [0, 0, 0, 0],
                            [1, 1, 1.5, 1.2],
                        ],
                        draw=[-3, 4],
                        dynamic=[0],
                    )
                ],
                "boxes_num": [Data(values=[2, 1, 2], dtype="i32")],
                "grow": [0.0],
                "sampling_ratio": [-1],
                "size": [[2, 3]],
                "spatial_scale": [1.0],
                "x": [Data(shape=[3, 2, 6, 8])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-area-sampled",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "aligned": [True],
                "boxes": [
                    Data(
                        values=[
                            [1, 1, 1, 1],
                            [2, 1, 2, 3],
                            [2, 1, 3, 1],
                            [0, 0, 0, 0],
                            [1, 1, 1.5, 1.2],
                        ],
                        draw=[-3, 4],
                        dynamic=[0],
                    )
                ],
                "boxes_num": [Data(values=[2, 1, 2], dtype="i32")],
                "grow": [0.0],
                "sampling_ratio": [2],
                "size": [[2, 3]],
                "spatial_scale": [1.0],
                "x": [Data(shape=[3, 2, 6, 8])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "inverted",
            calls={"pir": _inverted, "legacy": _inverted},
            vary={
                "boxes": [Data(shape=[5, 4], draw=[-3, 4], dynamic=[0])],
                "boxes_num": [Data(values=[2, 1, 2], dtype="i32")],
                "x": [Data(shape=[3, 2, 6, 8])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "unknown-width",
            calls={"pir": _unknown_width},
            vary={
                "boxes": [Data(shape=[5, 4], draw=[-3, 4], dynamic=[0, 1])],
                "boxes_num": [Data(values=[2, 1, 2], dtype="i32")],
                "x": [Data(shape=[3, 2, 6, 8])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "lod",
            calls={"legacy": _lod},
            vary={
                "boxes": [Data(shape=[5, 4], draw=[-3, 4], dynamic=[0])],
                "x": [Data(shape=[3, 2, 6, 8])],
            },
            dtypes=[(["boxes", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
