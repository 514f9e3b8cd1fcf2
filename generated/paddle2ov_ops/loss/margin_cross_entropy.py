"""Generated from loss/margin_cross_entropy.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import losses, matrices

Acos = b.Operation("Acos", 1)
Cos = b.Operation("Cos", 1)
LogSoftmax = b.Operation("LogSoftmax", 5)
Reshape = b.Operation("Reshape", 1)
Softmax = b.Operation("Softmax", 8)


def translate(
    logits: b.Tensor, label: b.Tensor, margin1: float, margin2: float, margin3: float, scale: float
) -> list[b.Value]:
    """The cross entropy of scaled cosines, after margins have worsened that of each label."""
    b.rule("margin_cross_entropy/general")
    classes: b.Value = Reshape(b.cast(label, b.i64), [-1, 1])
    cosine: b.Value = losses.at_labels(logits, classes, 1, -1)
    turned: b.Value = (
        cosine if margin1 == 1 and margin2 == 0 else Cos(Acos(cosine) * margin1 + margin2)
    )
    scores: b.Value = (
        b.select(matrices.column_numbers(logits) == classes, turned - margin3, logits) * scale
    )
    return [Softmax(scores, axis=1), -losses.at_labels(LogSoftmax(scores, axis=1), classes, 1, -1)]


def output_dtypes(
    logits: b.Tensor, label: b.Tensor, margin1: float, margin2: float, margin3: float, scale: float
) -> list[b.DType]:
    return [logits.dtype, logits.dtype]


TRANSLATOR = b.Translator(
    op="margin_cross_entropy",
    parameters={
        "logits": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "return_softmax": b.Parameter(type="bool", required=False, default=False, passed=False),
        "ring_id": b.Parameter(type="int", required=False, default=0, passed=False),
        "rank": b.Parameter(type="int", required=False, default=0, only=[0], passed=False),
        "nranks": b.Parameter(type="int", required=False, default=1, only=[1], passed=False),
        "margin1": b.Parameter(type="float", required=False, default=1.0),
        "margin2": b.Parameter(type="float", required=False, default=0.5),
        "margin3": b.Parameter(type="float", required=False, default=0.0),
        "scale": b.Parameter(type="float", required=False, default=64.0),
    },
    outputs=("softmax", "loss"),
    spellings=(
        b.Spelling(
            format="pir",
            op="margin_cross_entropy",
            sources={
                "logits": ("logits",),
                "label": ("label",),
                "return_softmax": ("return_softmax",),
                "ring_id": ("ring_id",),
                "rank": ("rank",),
                "nranks": ("nranks",),
                "margin1": ("margin1",),
                "margin2": ("margin2",),
                "margin3": ("margin3",),
                "scale": ("scale",),
            },
            results={"softmax": "0", "loss": "1"},
            operands=("logits", "label"),
        ),
        b.Spelling(
            format="legacy",
            op="margin_cross_entropy",
            sources={
                "logits": ("Logits",),
                "label": ("Label",),
                "return_softmax": ("return_softmax",),
                "ring_id": ("ring_id",),
                "rank": ("rank",),
                "nranks": ("nranks",),
                "margin1": ("margin1",),
                "margin2": ("margin2",),
                "margin3": ("margin3",),
                "scale": ("scale",),
            },
            results={"softmax": "Softmax", "loss": "Loss"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/margin_cross_entropy.yaml",)
LINES = {"translate": "33 27 28 29 30 34 35", "output_dtypes": "19 20"}
