"""Generated from detection/matrix_nms.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, boxes

MatrixNms = b.Operation("MatrixNms", 8)
Pad = b.Operation("Pad", 12)


def translate(
    bboxes: b.Tensor,
    scores: b.Tensor,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    post_threshold: float,
    use_gaussian: bool,
    gaussian_sigma: float,
    background_label: int,
    normalized: bool,
) -> list[b.Value]:
    """Rows of class, score and box, each score lowered by the box's overlap with better ones."""
    b.rule("matrix_nms/general")
    rows: b.Value
    sources: b.Value
    counted: b.Value
    rows, sources, counted = MatrixNms(
        b.cast(boxes.four_wide(bboxes), b.f32),
        b.cast(scores, b.f32),
        sort_result_type="score",
        sort_result_across_batch=False,
        output_type=b.i32,
        score_threshold=score_threshold,
        nms_top_k=b.max(nms_top_k, -1),
        keep_top_k=b.max(keep_top_k, -1),
        background_class=b.max(background_label, -1),
        post_threshold=post_threshold,
        decay_function="gaussian" if use_gaussian else "linear",
        gaussian_sigma=gaussian_sigma,
        normalized=normalized,
    )
    padded: b.Value = (
        counted
        if b.known(counted.shape)
        else Pad(counted, [0], [scores.shape[0] - counted.shape[0]], pad_mode="constant")
    )
    found: b.Value = b.select(
        scores.shape[2] > 0, padded, arithmetic.count_up(scores.shape[0], b.i32) * 0
    )
    return [b.with_lengths(b.cast(rows, scores.dtype), found), sources, found]


def output_dtypes(
    bboxes: b.Tensor,
    scores: b.Tensor,
    score_threshold: float,
    nms_top_k: int,
    keep_top_k: int,
    post_threshold: float,
    use_gaussian: bool,
    gaussian_sigma: float,
    background_label: int,
    normalized: bool,
) -> list[b.DType]:
    return [scores.dtype, b.i32, b.i32]


TRANSLATOR = b.Translator(
    op="matrix_nms",
    parameters={
        "bboxes": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "scores": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "score_threshold": b.Parameter(type="float"),
        "nms_top_k": b.Parameter(type="int"),
        "keep_top_k": b.Parameter(type="int"),
        "post_threshold": b.Parameter(type="float", required=False, default=0.0),
        "use_gaussian": b.Parameter(type="bool", required=False, default=False),
        "gaussian_sigma": b.Parameter(type="float", required=False, default=2.0),
        "background_label": b.Parameter(type="int", required=False, default=0),
        "normalized": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out", "index", "roisnum"),
    spellings=(
        b.Spelling(
            format="pir",
            op="matrix_nms",
            sources={
                "bboxes": ("bboxes",),
                "scores": ("scores",),
                "score_threshold": ("score_threshold",),
                "nms_top_k": ("nms_top_k",),
                "keep_top_k": ("keep_top_k",),
                "post_threshold": ("post_threshold",),
                "use_gaussian": ("use_gaussian",),
                "gaussian_sigma": ("gaussian_sigma",),
                "background_label": ("background_label",),
                "normalized": ("normalized",),
            },
            results={"out": "0", "index": "1", "roisnum": "2"},
            operands=("bboxes", "scores"),
        ),
        b.Spelling(
            format="legacy",
            op="matrix_nms",
            sources={
                "bboxes": ("BBoxes",),
                "scores": ("Scores",),
                "score_threshold": ("score_threshold",),
                "nms_top_k": ("nms_top_k",),
                "keep_top_k": ("keep_top_k",),
                "post_threshold": ("post_threshold",),
                "use_gaussian": ("use_gaussian",),
                "gaussian_sigma": ("gaussian_sigma",),
                "background_label": ("background_label",),
                "normalized": ("normalized",),
            },
            results={"out": "Out", "index": "Index", "roisnum": "RoisNum"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    suppresses=("bboxes", "scores"),
)

FILES = ("specs/ops/detection/matrix_nms.yaml",)
LINES = {"translate": "32 35 43 45 46 47 48", "output_dtypes": "20 21 22"}
