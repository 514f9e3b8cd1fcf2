"""Generated from loss/hinge_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(input: b.Tensor, label: b.Tensor) -> list[b.Value]:
    """How far each logit falls short of a margin of 1 on the side of its label, 0 or 1."""
    b.rule("hinge_loss/general")
    shortfall: b.Value = 1 - input * (2 * label - 1)
    return [b.select(shortfall < 0, 0, shortfall)]


def output_dtypes(input: b.Tensor, label: b.Tensor) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="hinge_loss",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="hinge_loss",
            sources={"input": ("logits",), "label": ("labels",)},
            results={"out": "0"},
            operands=("logits", "labels"),
        ),
        b.Spelling(
            format="legacy",
            op="hinge_loss",
            sources={"input": ("Logits",), "label": ("Labels",)},
            results={"out": "Loss"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/hinge_loss.yaml", "specs/lib/losses.yaml")
LINES = {"translate": "14 11 15", "output_dtypes": "1:102"}
