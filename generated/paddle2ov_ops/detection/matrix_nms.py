"""Generated from detection/matrix_nms.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatrixNms = b.Operation("MatrixNms", 8)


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
    data: b.Value = [b.cast(bboxes, b.f32), b.cast(scores, b.f32)]
    top: b.Value
    kept: b.Value
    skip: b.Value
    top, kept, skip = [
        b.max(number, -1) for number in b.each([nms_top_k, keep_top_k, background_label])
    ]
    low: b.Value
    post: b.Value
    unit: b.Value
    low, post, unit = [score_threshold, post_threshold, normalized]
    decay: b.Value
    sigma: b.Value
    decay, sigma = ["gaussian" if use_gaussian else "linear", gaussian_sigma]
    rows: b.Value
    sources: b.Value
    counts: b.Value
    rows, sources, counts = MatrixNms(
        *data,
        sort_result_type="score",
        score_threshold=low,
        nms_top_k=top,
        keep_top_k=kept,
        background_class=skip,
        post_threshold=post,
        decay_function=decay,
        gaussian_sigma=sigma,
        normalized=unit,
    )
    found: b.Value = b.cast(counts, b.i32)
    return [b.with_lengths(b.cast(rows, scores.dtype), found), b.cast(sources, b.i32), found]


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
LINES = {"translate": "29 31 32 33 34 36 39 40 41 42", "output_dtypes": "20 21 22"}
