"""Generated from detection/retinanet_detection_output.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, boxes, image_rows, suppression

Concat = b.Operation("Concat", 1)
Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)
TopK = b.Operation("TopK", 11)


def translate(
    bboxes: list[b.Value],
    scores: list[b.Value],
    anchors: list[b.Value],
    im_info: b.Tensor,
    score_threshold: float,
    nms_top_k: int,
    nms_threshold: float,
    nms_eta: float,
    keep_top_k: int,
) -> list[b.Value]:
    """Rows of class, score and box from RetinaNet's levels, decoded and suppressed, best first."""
    b.rule("retinanet_detection_output/general")
    levels: b.Value = [
        level_candidates(
            bboxes[i],
            scores[i],
            anchors[i],
            0 if i == b.len(b.weighed(scores)) - 1 else score_threshold,
            nms_top_k,
        )
        for i in b.range(b.len(scores))
    ]
    unscaled: b.Value = (
        Concat(*[level[0] for level in b.each(levels)], axis=1) / im_info[:, None, 2:]
    )
    _boxes: b.Value = b.cast(
        boxes.clipped_boxes(unscaled, boxes.original_sizes(im_info)[:, None], 1), b.f32
    )
    values: b.Value = b.cast(Concat(*[level[1] for level in b.each(levels)], axis=2), b.f32)
    options: b.Value = {
        "pixel": 1,
        "background": -1,
        "min_score": b.min(score_threshold, 0),
        "max_overlap": nms_threshold,
        "eta": nms_eta,
        "candidates": -1,
        "kept": keep_top_k,
    }
    rows: b.Value
    found: b.Value
    rows, _, found = suppression.suppress(
        _boxes, values, None, suppression.has_thin_candidate(_boxes, values, options), options
    )
    total: b.Value = rows.shape[0]
    by_score: b.Value = image_rows.lowest_places(-rows[:, 1], total)
    order: b.Value = Gather(
        by_score,
        image_rows.lowest_places(
            Gather(image_rows.image_of_rows(found, total), by_score, 0), total
        ),
        0,
    )
    numbered: b.Value = Gather(rows, order, 0) + b.const([1, 0, 0, 0, 0, 0], b.f32)
    return [b.with_lengths(b.cast(numbered, im_info.dtype), found)]


def output_dtypes(
    bboxes: list[b.Value],
    scores: list[b.Value],
    anchors: list[b.Value],
    im_info: b.Tensor,
    score_threshold: float,
    nms_top_k: int,
    nms_threshold: float,
    nms_eta: float,
    keep_top_k: int,
) -> list[b.DType]:
    return [im_info.dtype]


def level_candidates(
    deltas: b.Value, scores: b.Value, anchors: b.Value, min_score: b.Value, limit: b.Value
) -> b.Value:
    """The boxes of one level's best pairs of anchor and class, and their scores as [images,
    classes, boxes], which are minus infinity for the other classes.
    """
    b.rule("retinanet_detection_output.level_candidates()/general")
    classes: b.Value = scores.shape[2]
    total: b.Value = scores.shape[1] * classes
    best: b.Value
    order: b.Value
    best, order = TopK(
        Reshape(scores, [0, -1], special_zero=True),
        total if limit < 0 else b.min(limit, total),
        axis=1,
        mode="max",
        sort="value",
        index_element_type=b.i32,
        stable=True,
    )
    anchor: b.Value = order // classes
    moves: b.Value = Gather(deltas, anchor, 1, batch_dims=1)
    _boxes: b.Value = boxes.decoded_boxes(
        Gather(anchors, anchor, 0), moves[..., :2], moves[..., 2:], 1
    )
    own_class: b.Value = (order - anchor * classes)[:, None] == arithmetic.count_up(classes, b.i32)[
        :, None
    ]
    return [_boxes, b.select(own_class & (best > min_score)[:, None], best[:, None], -b.INF)]


TRANSLATOR = b.Translator(
    op="retinanet_detection_output",
    parameters={
        "bboxes": b.Parameter(type="tensors", dtypes=(b.f32, b.f64)),
        "scores": b.Parameter(type="tensors", dtypes=(b.f32, b.f64)),
        "anchors": b.Parameter(type="tensors", dtypes=(b.f32, b.f64)),
        "im_info": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "score_threshold": b.Parameter(type="float"),
        "nms_top_k": b.Parameter(type="int"),
        "nms_threshold": b.Parameter(type="float"),
        "nms_eta": b.Parameter(type="float"),
        "keep_top_k": b.Parameter(type="int"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="retinanet_detection_output",
            sources={
                "bboxes": ("BBoxes",),
                "scores": ("Scores",),
                "anchors": ("Anchors",),
                "im_info": ("ImInfo",),
                "score_threshold": ("score_threshold",),
                "nms_top_k": ("nms_top_k",),
                "nms_threshold": ("nms_threshold",),
                "nms_eta": ("nms_eta",),
                "keep_top_k": ("keep_top_k",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/retinanet_detection_output.yaml",)
LINES = {
    "translate": "45 48 50 51 52 54 57 58 59 61 63 64",
    "output_dtypes": "18",
    "level_candidates": "41 31 32 34 36 37 38 39 42",
}
