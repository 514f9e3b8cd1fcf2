"""Generated from loss/bce_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Log = b.Operation("Log", 1)


def translate(input: b.Tensor, label: b.Tensor) -> list[b.Value]:
    """The binary cross entropy of probabilities, with logarithms of no less than -100."""
    b.rule("bce_loss/general")
    return [(label - 1) * b.max(Log(1 - input), -100) - label * b.max(Log(input), -100)]


def output_dtypes(input: b.Tensor, label: b.Tensor) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="bce_loss",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="bce_loss",
            sources={"input": ("input",), "label": ("label",)},
            results={"out": "0"},
            operands=("input", "label"),
        ),
        b.Spelling(
            format="legacy",
            op="bce_loss",
            sources={"input": ("X",), "label": ("Label",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/bce_loss.yaml", "specs/lib/losses.yaml")
LINES = {"translate": "12 13", "output_dtypes": "1:102"}
