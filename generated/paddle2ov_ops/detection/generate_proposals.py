"""Generated from detection/generate_proposals.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, boxes, suppression

Concat = b.Operation("Concat", 1)
Gather = b.Operation("Gather", 8)
LogicalNot = b.Operation("LogicalNot", 1)
NonZero = b.Operation("NonZero", 3)
Pad = b.Operation("Pad", 12)
ReduceLogicalAnd = b.Operation("ReduceLogicalAnd", 1)
ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)
TopK = b.Operation("TopK", 11)
Transpose = b.Operation("Transpose", 1)


def translate(
    scores: b.Tensor,
    bbox_deltas: b.Tensor,
    im_shape: b.Tensor,
    anchors: b.Tensor,
    variances: b.Tensor,
    pre_nms_top_n: int,
    post_nms_top_n: int,
    nms_thresh: float,
    min_size: float,
    eta: float,
    pixel_offset: bool,
    resized: bool,
) -> list[b.Value]:
    """The regions that a proposal network scores best, decoded, clipped and suppressed."""
    b.rule("generate_proposals/general")
    pixel: b.Value = 1 if pixel_offset else 0
    flat_scores: b.Value = Reshape(Transpose(scores, [0, 2, 3, 1]), [0, -1], special_zero=True)
    flat_deltas: b.Value = Reshape(
        Transpose(bbox_deltas, [0, 2, 3, 1]), [0, -1, 4], special_zero=True
    )
    total: b.Value = flat_scores.shape[1]
    best: b.Value
    order: b.Value
    best, order = TopK(
        flat_scores,
        b.min(pre_nms_top_n, total) if pre_nms_top_n > 0 else total,
        axis=1,
        mode="max",
        sort="value",
        index_element_type=b.i32,
        stable=False,
    )
    priors: b.Value
    spread: b.Value
    priors, spread = [
        Gather(Reshape(table, [-1, 4]), order, 0) for table in b.each([anchors, variances])
    ]
    deltas: b.Value = Gather(flat_deltas, order, 1, batch_dims=1) * spread
    growths: b.Value = b.min(deltas[..., 2:], 4.135166556742356)
    sizes: b.Value = im_shape[:, None, :2]
    _boxes: b.Value = boxes.clipped_boxes(
        boxes.decoded_boxes(priors, deltas[..., :2], growths, pixel), sizes, pixel
    )
    sides: b.Value = (
        b.true_quotient(boxes.box_sides(_boxes, 0), im_shape[:, None, 2:]) + 1
        if resized
        else boxes.box_sides(_boxes, pixel)
    )
    usable: b.Value = ReduceLogicalAnd(sides >= b.max(min_size, 1), [2], keep_dims=False)
    barren: b.Value = LogicalNot(ReduceLogicalOr(usable, [1], keep_dims=True))
    padded_boxes: b.Value = Pad(_boxes, [0, 0, 0], [0, 1, 0], pad_mode="constant")
    padded_scores: b.Value = Pad(best, [0, 0], [0, 1], pad_mode="constant")
    options: b.Value = {
        "pixel": pixel,
        "background": -1,
        "min_score": 0,
        "max_overlap": nms_thresh,
        "eta": eta,
        "candidates": -1,
        "kept": post_nms_top_n if post_nms_top_n > 0 else -1,
    }
    index: b.Value
    found: b.Value
    index, found = surviving_proposals(padded_boxes, Concat(usable, barren, axis=1), sizes, options)
    return [
        b.with_lengths(Gather(Reshape(padded_boxes, [-1, 4]), index, 0), found),
        b.with_lengths(Gather(Reshape(padded_scores, [-1, 1]), index, 0), found),
        found,
    ]


def output_dtypes(
    scores: b.Tensor,
    bbox_deltas: b.Tensor,
    im_shape: b.Tensor,
    anchors: b.Tensor,
    variances: b.Tensor,
    pre_nms_top_n: int,
    post_nms_top_n: int,
    nms_thresh: float,
    min_size: float,
    eta: float,
    pixel_offset: bool,
    resized: bool,
) -> list[b.DType]:
    return [scores.dtype, scores.dtype, b.i32]


def surviving_proposals(
    _boxes: b.Value, usable: b.Value, sizes: b.Value, options: b.Value
) -> b.Value:
    """The places of the usable boxes that survive, and how many each image has."""
    if options["max_overlap"] <= 0:
        b.rule("generate_proposals.surviving_proposals()/unsuppressed")
        return [
            NonZero(Reshape(usable, [-1]), output_type=b.i32)[0],
            ReduceSum(b.cast(usable, b.i32), [1], keep_dims=False),
        ]

    b.rule("generate_proposals.surviving_proposals()/suppressed")
    falling: b.Value = b.select(
        usable, b.cast(usable.shape[1] - arithmetic.count_up(usable.shape[1], b.i32), b.f32), 0
    )
    last: b.Value = Gather(sizes, [1, 0], 2) - 1
    loose: b.Value = (_boxes[..., :2] > 0) & (_boxes[..., 2:] < last) | (
        last < suppression.thin_side(options) + 1
    )
    thin: b.Value = (
        (boxes.box_sides(_boxes, 0) < suppression.thin_side(options)) & loose & usable[..., None]
    )
    doubtful: b.Value = (
        ReduceLogicalOr(thin, [0, 1, 2], keep_dims=False) if options["pixel"] else False
    )
    index: b.Value
    found: b.Value
    _, index, found = suppression.suppress(
        b.cast(_boxes, b.f32), falling[:, None], None, doubtful, options
    )
    return [index[:, 0], found]


TRANSLATOR = b.Translator(
    op="generate_proposals",
    parameters={
        "scores": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "bbox_deltas": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "im_shape": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "anchors": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "variances": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "pre_nms_top_n": b.Parameter(type="int"),
        "post_nms_top_n": b.Parameter(type="int"),
        "nms_thresh": b.Parameter(type="float"),
        "min_size": b.Parameter(type="float"),
        "eta": b.Parameter(type="float"),
        "pixel_offset": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("rpn_rois", "rpn_roi_probs", "rpn_rois_num"),
    spellings=(
        b.Spelling(
            format="pir",
            op="generate_proposals",
            sources={
                "scores": ("scores",),
                "bbox_deltas": ("bbox_deltas",),
                "im_shape": ("im_shape",),
                "anchors": ("anchors",),
                "variances": ("variances",),
                "pre_nms_top_n": ("pre_nms_top_n",),
                "post_nms_top_n": ("post_nms_top_n",),
                "nms_thresh": ("nms_thresh",),
                "min_size": ("min_size",),
                "eta": ("eta",),
                "pixel_offset": ("pixel_offset",),
            },
            results={"rpn_rois": "0", "rpn_roi_probs": "1", "rpn_rois_num": "2"},
            operands=("scores", "bbox_deltas", "im_shape", "anchors", "variances"),
        ),
        b.Spelling(
            format="legacy",
            op="generate_proposals_v2",
            sources={
                "scores": ("Scores",),
                "bbox_deltas": ("BboxDeltas",),
                "im_shape": ("ImShape",),
                "anchors": ("Anchors",),
                "variances": ("Variances",),
                "pre_nms_top_n": ("pre_nms_topN",),
                "post_nms_top_n": ("post_nms_topN",),
                "nms_thresh": ("nms_thresh",),
                "min_size": ("min_size",),
                "eta": ("eta",),
                "pixel_offset": ("pixel_offset",),
            },
            results={
                "rpn_rois": "RpnRois",
                "rpn_roi_probs": "RpnRoiProbs",
                "rpn_rois_num": "RpnRoisNum",
            },
        ),
        b.Spelling(
            format="legacy",
            op="generate_proposals",
            sources={
                "scores": ("Scores",),
                "bbox_deltas": ("BboxDeltas",),
                "im_shape": ("ImInfo",),
                "anchors": ("Anchors",),
                "variances": ("Variances",),
                "pre_nms_top_n": ("pre_nms_topN",),
                "post_nms_top_n": ("post_nms_topN",),
                "nms_thresh": ("nms_thresh",),
                "min_size": ("min_size",),
                "eta": ("eta",),
                "pixel_offset": (),
            },
            results={
                "rpn_rois": "RpnRois",
                "rpn_roi_probs": "RpnRoiProbs",
                "rpn_rois_num": "RpnRoisNum",
            },
            sets=("resized",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("resized",),
)

FILES = ("specs/ops/detection/generate_proposals.yaml",)
LINES = {
    "translate": "65 67 68 69 70 72 75 77 78 79 80 83 85 87 88 89 92 95 97 99 100",
    "output_dtypes": "23 24 25",
    "surviving_proposals": "48 47 50 52 54 56 58 59 60 61 62",
}
