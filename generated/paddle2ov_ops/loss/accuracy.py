"""Generated from loss/accuracy.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout, losses

ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
Reshape = b.Operation("Reshape", 1)


def translate(indices: b.Tensor, label: b.Tensor, _recorded_accuracy: b.Recorded) -> list[b.Value]:
    """The share of rows whose label is among their predicted classes."""
    b.rule("accuracy/general")
    matches: b.Value = indices == Reshape(label, [-1, 1])
    found: b.Value = ReduceLogicalOr(matches, [1], keep_dims=False)
    hits: b.Value = losses.loss_total(b.cast(found, b.f32), b.recorded_rank(_recorded_accuracy))
    return [
        hits / b.max(indices.shape[0], 1),
        b.cast(hits, b.i32),
        layout.filled(indices.shape[0], hits.shape, b.i32),
    ]


def output_dtypes(
    indices: b.Tensor, label: b.Tensor, _recorded_accuracy: b.Recorded
) -> list[b.DType]:
    return [b.f32, b.i32, b.i32]


TRANSLATOR = b.Translator(
    op="accuracy",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64), passed=False),
        "indices": b.Parameter(type="tensor", dtypes=(b.i64,)),
        "label": b.Parameter(type="tensor", dtypes=(b.i64,)),
    },
    outputs=("accuracy", "correct", "total"),
    spellings=(
        b.Spelling(
            format="pir",
            op="accuracy",
            sources={"x": ("x",), "indices": ("indices",), "label": ("label",)},
            results={"accuracy": "0", "correct": "1", "total": "2"},
            operands=("x", "indices", "label"),
        ),
        b.Spelling(
            format="legacy",
            op="accuracy",
            sources={"x": ("Out",), "indices": ("Indices",), "label": ("Label",)},
            results={"accuracy": "Accuracy", "correct": "Correct", "total": "Total"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("accuracy",),
)

FILES = ("specs/ops/loss/accuracy.yaml",)
LINES = {"translate": "31 26 27 28 32 33 34", "output_dtypes": "11 12 13"}
