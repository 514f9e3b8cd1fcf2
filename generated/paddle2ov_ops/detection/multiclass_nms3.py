"""Generated from detection/multiclass_nms3.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, image_rows, suppression

Gather = b.Operation("Gather", 8)
Pad = b.Operation("Pad", 12)
Reshape = b.Operation("Reshape", 1)


def translate(
    bboxes: b.Tensor,
    scores: b.Tensor,
    rois_num: b.Value,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    nms_threshold: float,
    normalized: bool,
    nms_eta: float,
    background_label: int,
    _recorded_out: b.Recorded,
    _recorded_index: b.Recorded,
) -> list[b.Value]:
    """Rows of class, score and box for the boxes that survive suppression within their class."""
    recorded: b.Value = (
        b.recorded_shapes(_recorded_out)[0] if b.recorded_rank(_recorded_out) == 2 else [None, None]
    )
    width: b.Value = (
        bboxes.shape[2] if b.known(bboxes.shape[2]) else b.max((recorded[1] or 0) - 2, 4)
    )
    if width != 4 and (scores.rank == 2 or width not in [8, 16, 24, 32]):
        b.rule("multiclass_nms3/unsupported_polygons")
        raise b.Refusal(
            "Paddle defines polygons only with 4, 8, 12 or 16 corners, and shared by all classes"
        )

    if b.recorded_rank(_recorded_index) is None:
        b.rule("multiclass_nms3/without_index")
        top: b.Value
        kept: b.Value
        skip: b.Value
        top, kept, skip = [
            b.max(number, -1) for number in b.each([nms_top_k, keep_top_k, background_label])
        ]
        options: b.Value = {
            "pixel": 0 if normalized else 1,
            "background": skip,
            "min_score": score_threshold,
            "max_overlap": nms_threshold,
            "eta": nms_eta,
            "candidates": top,
            "kept": kept,
        }
        sized: b.Value = bboxes if b.known(bboxes.shape[2]) else of_width(bboxes, width)
        boxes: b.Value
        values: b.Value
        boxes, values = [b.cast(sized, b.f32), b.cast(scores, b.f32)]
        counts: b.Value = None if scores.rank == 3 else image_rows.rows_per_image(bboxes, rois_num)
        results: b.Value = (
            suppression.suppress(
                boxes,
                values,
                counts,
                suppression.has_thin_candidate(boxes, values, options),
                options,
            )
            if width == 4
            else suppression.suppress_by_loop(boxes, values, counts, options)
        )
        rows: b.Value
        sources: b.Value
        found: b.Value
        rows, sources, found = in_paddle_order(results, scores)
        empty: b.Value = b.int(rows.shape[0] == 0)
        padded: b.Value = Pad(rows, [0, 0], [empty, 0], -1.0, pad_mode="constant")
        lengths: b.Value = found + b.cast(arithmetic.count_up(found.shape[0], b.i32) < empty, b.i32)
        return [
            b.with_lengths(
                b.cast(padded[:, : width + 2 - (width + 1) * empty], scores.dtype), lengths
            ),
            None,
            lengths,
        ]

    b.rule("multiclass_nms3/general")
    top, kept, skip = [
        b.max(number, -1) for number in b.each([nms_top_k, keep_top_k, background_label])
    ]
    options = {
        "pixel": 0 if normalized else 1,
        "background": skip,
        "min_score": score_threshold,
        "max_overlap": nms_threshold,
        "eta": nms_eta,
        "candidates": top,
        "kept": kept,
    }
    sized = bboxes if b.known(bboxes.shape[2]) else of_width(bboxes, width)
    boxes, values = [b.cast(sized, b.f32), b.cast(scores, b.f32)]
    counts = None if scores.rank == 3 else image_rows.rows_per_image(bboxes, rois_num)
    results = (
        suppression.suppress(
            boxes, values, counts, suppression.has_thin_candidate(boxes, values, options), options
        )
        if width == 4
        else suppression.suppress_by_loop(boxes, values, counts, options)
    )
    rows, sources, found = in_paddle_order(results, scores)
    return [b.with_lengths(b.cast(rows, scores.dtype), found), sources, found]


def output_dtypes(
    bboxes: b.Tensor,
    scores: b.Tensor,
    rois_num: b.Value,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    nms_threshold: float,
    normalized: bool,
    nms_eta: float,
    background_label: int,
    _recorded_out: b.Recorded,
    _recorded_index: b.Recorded,
) -> list[b.DType]:
    return [scores.dtype, b.i32, b.i32]


def of_width(boxes: b.Value, width: b.Value) -> b.Value:
    """The same boxes, with a known number of coordinates."""
    b.rule("multiclass_nms3.of_width()/general")
    checked: b.Value = b.require(
        boxes.shape[2] == width, boxes, "its boxes have another number of corners"
    )
    return Reshape(checked, [0, 0, width], special_zero=True)


def in_paddle_order(results: b.Value, scores: b.Value) -> b.Value:
    """Where each class has its own boxes, its rows follow the input and not the scores."""
    if scores.rank == 3:
        b.rule("multiclass_nms3.in_paddle_order()/by_score")
        return results

    b.rule("multiclass_nms3.in_paddle_order()/by_row")
    rows: b.Value
    index: b.Value
    found: b.Value
    rows, index, found = results
    total: b.Value
    classes: b.Value
    total, classes = scores.shape
    group: b.Value = image_rows.image_of_rows(found, rows.shape[0]) * classes + b.cast(
        rows[:, 0], b.i32
    )
    order: b.Value = image_rows.lowest_places(group * total + index[:, 0] // classes, rows.shape[0])
    return [Gather(rows, order, 0), Gather(index, order, 0), found]


TRANSLATOR = b.Translator(
    op="multiclass_nms3",
    parameters={
        "bboxes": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "scores": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "rois_num": b.Parameter(type="tensor", dtypes=(b.i32, b.i64), required=False),
        "score_threshold": b.Parameter(type="float"),
        "nms_top_k": b.Parameter(type="int"),
        "keep_top_k": b.Parameter(type="int"),
        "nms_threshold": b.Parameter(type="float", required=False, default=0.3),
        "normalized": b.Parameter(type="bool", required=False, default=True),
        "nms_eta": b.Parameter(type="float", required=False, default=1.0),
        "background_label": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out", "index", "nms_rois_num"),
    spellings=(
        b.Spelling(
            format="pir",
            op="multiclass_nms3",
            sources={
                "bboxes": ("bboxes",),
                "scores": ("scores",),
                "rois_num": ("rois_num",),
                "score_threshold": ("score_threshold",),
                "nms_top_k": ("nms_top_k",),
                "keep_top_k": ("keep_top_k",),
                "nms_threshold": ("nms_threshold",),
                "normalized": ("normalized",),
                "nms_eta": ("nms_eta",),
                "background_label": ("background_label",),
            },
            results={"out": "0", "index": "1", "nms_rois_num": "2"},
            operands=("bboxes", "scores", "rois_num"),
        ),
        b.Spelling(
            format="legacy",
            op="multiclass_nms3",
            sources={
                "bboxes": ("BBoxes",),
                "scores": ("Scores",),
                "rois_num": ("RoisNum",),
                "score_threshold": ("score_threshold",),
                "nms_top_k": ("nms_top_k",),
                "keep_top_k": ("keep_top_k",),
                "nms_threshold": ("nms_threshold",),
                "normalized": ("normalized",),
                "nms_eta": ("nms_eta",),
                "background_label": ("background_label",),
            },
            results={"out": "Out", "index": "Index", "nms_rois_num": "NmsRoisNum"},
        ),
        b.Spelling(
            format="legacy",
            op="multiclass_nms2",
            sources={
                "bboxes": ("BBoxes",),
                "scores": ("Scores",),
                "rois_num": (),
                "score_threshold": ("score_threshold",),
                "nms_top_k": ("nms_top_k",),
                "keep_top_k": ("keep_top_k",),
                "nms_threshold": ("nms_threshold",),
                "normalized": ("normalized",),
                "nms_eta": ("nms_eta",),
                "background_label": ("background_label",),
            },
            results={"out": "Out", "index": "Index"},
        ),
        b.Spelling(
            format="legacy",
            op="multiclass_nms",
            sources={
                "bboxes": ("BBoxes",),
                "scores": ("Scores",),
                "rois_num": (),
                "score_threshold": ("score_threshold",),
                "nms_top_k": ("nms_top_k",),
                "keep_top_k": ("keep_top_k",),
                "nms_threshold": ("nms_threshold",),
                "normalized": ("normalized",),
                "nms_eta": ("nms_eta",),
                "background_label": ("background_label",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out", "index"),
    suppresses=("bboxes", "scores"),
)

FILES = ("specs/ops/detection/multiclass_nms3.yaml",)
LINES = {
    "translate": "68 69 80 79 81 84 83 64 66 70 71 72 74 76 86 87 88 89 90 91 92 64 66 70 71 72 74 76 93 94 95",
    "output_dtypes": "23 24 25",
    "of_width": "44 42 45",
    "in_paddle_order": "53 52 54 55 57 58 59 60 61",
}
