"""Generated from loss/cross_entropy_with_softmax.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b

from ..lib import elementwise, losses

Exp = b.Operation("Exp", 1)


def translate(
    input: b.Tensor,
    label: b.Tensor,
    soft_label: bool,
    use_softmax: bool,
    ignore_index: int,
    axis: int,
) -> list[b.Value]:
    """The softmax along an axis, and its cross entropy with classes or distributions."""
    if use_softmax:
        b.rule("cross_entropy_with_softmax/logits")
        along: b.Value = axis % input.rank
        logarithms: b.Value = elementwise.capped_log_softmax(input, along)
        return [
            b.select(logarithms != logarithms, b.NAN, Exp(logarithms)),
            losses.cross_entropy_of(logarithms, label, soft_label, along, ignore_index),
        ]

    b.rule("cross_entropy_with_softmax/probabilities")
    along = axis % input.rank
    return [
        input,
        losses.cross_entropy_of(losses.bounded_log(input), label, soft_label, along, ignore_index),
    ]


def output_dtypes(
    input: b.Tensor,
    label: b.Tensor,
    soft_label: bool,
    use_softmax: bool,
    ignore_index: int,
    axis: int,
) -> list[b.DType]:
    return [input.dtype, input.dtype]


TRANSLATOR = b.Translator(
    op="cross_entropy_with_softmax",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.u8, b.i8, b.i16, b.i32, b.i64)),
        "soft_label": b.Parameter(type="bool", required=False, default=False),
        "use_softmax": b.Parameter(type="bool", required=False, default=True),
        "numeric_stable_mode": b.Parameter(type="bool", required=False, default=True, passed=False),
        "ignore_index": b.Parameter(type="int", required=False, default=-100),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("softmax", "loss"),
    spellings=(
        b.Spelling(
            format="pir",
            op="cross_entropy_with_softmax",
            sources={
                "input": ("input",),
                "label": ("label",),
                "soft_label": ("soft_label",),
                "use_softmax": ("use_softmax",),
                "numeric_stable_mode": ("numeric_stable_mode",),
                "ignore_index": ("ignore_index",),
                "axis": ("axis",),
            },
            results={"softmax": "0", "loss": "1"},
            operands=("input", "label"),
        ),
        b.Spelling(
            format="legacy",
            op="softmax_with_cross_entropy",
            sources={
                "input": ("Logits",),
                "label": ("Label",),
                "soft_label": ("soft_label",),
                "use_softmax": ("use_softmax",),
                "numeric_stable_mode": ("numeric_stable_mode",),
                "ignore_index": ("ignore_index",),
                "axis": ("axis",),
            },
            results={"softmax": "Softmax", "loss": "Loss"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/cross_entropy_with_softmax.yaml",)
LINES = {"translate": "33 32 29 35 36 37 38 29 39 40", "output_dtypes": "16 17"}
