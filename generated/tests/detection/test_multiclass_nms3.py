"""Generated from detection/multiclass_nms3.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, np, paddle
from paddle2ov_ops.detection.multiclass_nms3 import TRANSLATOR


def _sample_pir(
    background_label,
    bboxes,
    grow,
    keep_top_k,
    nms_eta,
    nms_threshold,
    nms_top_k,
    normalized,
    rois_num,
    score_threshold,
    scores,
):
    boxes = bboxes + paddle.to_tensor([0, 0, grow, grow], bboxes.dtype) if grow else bboxes
    return paddle._C_ops.multiclass_nms3(
        boxes,
        scores,
        rois_num,
        score_threshold,
        nms_top_k,
        keep_top_k,
        nms_threshold,
        normalized,
        nms_eta,
        background_label,
    )


def _sample_legacy(
    background_label,
    bboxes,
    grow,
    keep_top_k,
    nms_eta,
    nms_threshold,
    nms_top_k,
    normalized,
    rois_num,
    score_threshold,
    scores,
):
    boxes = bboxes + paddle.to_tensor([0, 0, grow, grow], bboxes.dtype) if grow else bboxes
    return legacy_op(
        "multiclass_nms3",
        dict(Out=scores.dtype, Index="int32", NmsRoisNum="int32"),
        BBoxes=boxes,
        Scores=scores,
        RoisNum=rois_num,
        score_threshold=score_threshold,
        nms_top_k=nms_top_k,
        keep_top_k=keep_top_k,
        nms_threshold=nms_threshold,
        normalized=normalized,
        nms_eta=nms_eta,
        background_label=background_label,
    )


def _sample_where(bboxes, rois_num, scores):
    return bboxes[2] == 4 and (
        scores == bboxes[:2] and scores[0] == 12 if rois_num else scores[::2] == bboxes[:2]
    )


def _stars_pir(bboxes, scores):
    turns = np.arange(bboxes.shape[2]) * 2 * np.pi / bboxes.shape[2]
    rays = paddle.to_tensor(np.stack([np.cos(turns), np.sin(turns)], -1), "float32")
    stars = (bboxes.unsqueeze(-1) * rays + bboxes[..., :2].unsqueeze(2) * 2).flatten(2)
    return paddle._C_ops.multiclass_nms3(stars, scores, None, 0.0, -1, -1, 0.3, False, 1.0, -1)


def _stars_legacy(bboxes, scores):
    turns = np.arange(bboxes.shape[2]) * 2 * np.pi / bboxes.shape[2]
    rays = paddle.assign(np.float32(np.stack([np.cos(turns), np.sin(turns)], -1)))
    stars = (bboxes.unsqueeze(-1) * rays + bboxes[..., :2].unsqueeze(2) * 2).flatten(2)
    return legacy_op(
        "multiclass_nms",
        "Out",
        BBoxes=stars,
        Scores=scores,
        score_threshold=0.0,
        nms_top_k=-1,
        keep_top_k=-1,
        background_label=-1,
    )


def _first_version(bboxes, scores):
    boxes = paddle.concat([bboxes[..., :2], bboxes[..., 2:] + 3], -1)
    return [
        legacy_op(
            "multiclass_nms",
            "Out",
            BBoxes=boxes,
            Scores=scores,
            score_threshold=least,
            nms_top_k=5,
            keep_top_k=6,
        )
        for least in (0.5, 9.0)
    ]


def _second_version(bboxes, scores):
    boxes = legacy_op("lod_reset", "Out", X=bboxes, target_lod=[0, 5, 12])
    return [
        legacy_op(
            "multiclass_nms2",
            dict(Out="float32", Index="int32"),
            BBoxes=boxes,
            Scores=scores,
            score_threshold=least,
            nms_top_k=5,
            keep_top_k=6,
        )
        for least in (0.5, 9.0)
    ]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "background_label": [-1, 0, 2],
                "bboxes": [
                    Data(shape=[2, 12, 4], draw=[0, 2], dynamic=[0, 1]),
                    Data(shape=[2, 12, 4], draw="halves", dynamic=[0, 1]),
                    Data(shape=[2, 12, 4], draw="repeating", dynamic=[0, 1]),
                    Data(shape=[12, 3, 4], draw=[0, 2], dynamic=[0, 1]),
                    Data(shape=[12, 3, 4], draw="repeating", dynamic=[0, 1]),
                ],
                "grow": [3.0, 1.0, 0.0],
                "keep_top_k": [-1, 7],
                "nms_eta": [1.0, 0.8],
                "nms_threshold": [0.5, 0.25, 0.7],
                "nms_top_k": [-1, 5],
                "normalized": [False, True],
                "rois_num": [None, Data(values=[7, 0, 5], dtype="i32")],
                "score_threshold": [0.5, 0.0, -1.5],
                "scores": [
                    Data(shape=[2, 3, 12]),
                    Data(shape=[2, 3, 12], draw="halves"),
                    Data(shape=[12, 3], draw="halves"),
                ],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "nothing-found",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 12, 4], draw=[0, 2], dynamic=[0, 1])],
                "grow": [3.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [9.0],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-boxes",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 0, 4], dynamic=[0, 1])],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 0])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-rows",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[0, 3, 4], dynamic=[0, 1])],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [Data(values=[0, 0], dtype="i32")],
                "score_threshold": [0.5],
                "scores": [Data(shape=[0, 3])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-candidates",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 12, 4], draw=[0, 2], dynamic=[0, 1])],
                "grow": [3.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [0],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "none-kept",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 12, 4], draw=[0, 2], dynamic=[0, 1])],
                "grow": [3.0],
                "keep_top_k": [0],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-overlap-allowed",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 12, 4], draw=[0, 2], dynamic=[0, 1])],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.0],
                "nms_top_k": [-1],
                "normalized": [False],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "adaptive",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 12, 4], draw=[0, 2], dynamic=[0, 1])],
                "grow": [3.0],
                "keep_top_k": [-1],
                "nms_eta": [0.7],
                "nms_threshold": [0.9],
                "nms_top_k": [-1],
                "normalized": [True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "close-scores",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 12, 4], draw=[0, 2], dynamic=[0, 1])],
                "grow": [3.0],
                "keep_top_k": [7],
                "nms_eta": [1.0],
                "nms_threshold": [0.7],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 12], draw=[0.6, 0.600002])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "overlap-on-threshold",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [
                    Data(values=[[[0, 0, 41, 2], [0, 0, 41, 1], [0, 0, 41, 1.9]]], dynamic=[0, 1])
                ],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(values=[[[3, 2, 1]]])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "overlap-on-threshold-beside-points",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [
                    Data(
                        values=[[[0, 0, 10, 1], [0, 0, 9, 1], [20, 0, 20, 0], [20, 0, 20, 0]]],
                        dynamic=[0, 1],
                    )
                ],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.9],
                "nms_top_k": [-1],
                "normalized": [True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(values=[[[4, 3, 2, 1]]])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "gap-below-a-pixel",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(values=[[[0, 0, 0.8, 9], [0.85, 0, 1.65, 9]]], dynamic=[0, 1])],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.3],
                "nms_top_k": [-1],
                "normalized": [False],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(values=[[[2, 1]]])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "inside-out",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [
                    Data(values=[[[3, 3, 0, 0], [3, 3, 0, 0]]], dynamic=[0, 1]),
                    Data(values=[[[0.2, 0.2, 0, 0], [0.2, 0.2, 0, 0]]], dynamic=[0, 1]),
                    Data(values=[[[3, 3, 0, 0], [-0.2, -0.2, 3.2, 3.2]]], dynamic=[0, 1]),
                ],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [True, False],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(values=[[[2, 1]]])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "any-four-corners",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [
                    Data(shape=[2, 30, 8], dynamic=[0, 1]),
                    Data(shape=[2, 30, 8], draw=[600, 640], dynamic=[0, 1]),
                ],
                "grow": [0.0],
                "keep_top_k": [-1, 7],
                "nms_eta": [1.0],
                "nms_threshold": [0.13, 0.37, 0.0],
                "nms_top_k": [-1, 9],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 30])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "quadrilaterals-that-share-sides",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [
                    Data(
                        values=[
                            [
                                [0, 0, 4, 0, 4, 2, 0, 2],
                                [0, 0, 4, 0, 4, 2, 0, 2],
                                [0, 2, 4, 2, 4, 0, 0, 0],
                                [4, 0, 6, 0, 6, 2, 4, 2],
                                [0, 0, 2, 0, 2, 2, 0, 2],
                                [0, 0, 1, 1, 2, 2, 1, 1],
                                [1, 1, 1, 1, 1, 1, 1, 1],
                            ]
                        ],
                        dynamic=[0, 1],
                    )
                ],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5, 0.0, 0.9],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(values=[[[7, 6, 5, 4, 3, 2, 1]]])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "no-polygon-found",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 12, 8], dynamic=[0, 1])],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [9.0],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-polygons",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 0, 8], dynamic=[0, 1])],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 0])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "any-number-of-corners",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 12, 4], draw=[0, 2], dynamic=[0, 1, 2])],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "stars",
            calls={"pir": _stars_pir, "legacy": _stars_legacy},
            vary={
                "bboxes": [
                    Data(shape=[2, 12, 8], draw=[1, 3], dynamic=[0, 1]),
                    Data(shape=[2, 12, 16], draw=[1, 3], dynamic=[0, 1]),
                ],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "tangled-polygons",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "background_label": [-1],
                "bboxes": [Data(shape=[2, 12, 16], dynamic=[0, 1])],
                "grow": [0.0],
                "keep_top_k": [-1],
                "nms_eta": [1.0],
                "nms_threshold": [0.5],
                "nms_top_k": [-1],
                "normalized": [False, True],
                "rois_num": [None],
                "score_threshold": [0.5],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="sides of a polygon cross",
        ),
        testing.Group(
            "polygons-by-class",
            vary={"bboxes": [Data(shape=[4, 2, 8], dynamic=[])], "scores": [Data(shape=[4, 2])]},
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.6",
            attrs={"score_threshold": 0.5, "nms_top_k": 5, "keep_top_k": 5},
            refused="shared by all classes",
        ),
        testing.Group(
            "first-version",
            calls={"legacy": _first_version},
            vary={
                "bboxes": [Data(shape=[2, 12, 4], draw=[0, 2], dynamic=[0, 1])],
                "scores": [Data(shape=[2, 3, 12])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "second-version",
            calls={"legacy": _second_version},
            vary={
                "bboxes": [Data(shape=[12, 3, 4], dynamic=[0, 1])],
                "scores": [Data(shape=[12, 3])],
            },
            dtypes=[(["bboxes", "scores"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
