"""Generated from loss/huber_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(input: b.Tensor, label: b.Tensor, delta: float) -> list[b.Value]:
    """Half the squared error up to `delta`, and a straight line beyond."""
    b.rule("huber_loss/general")
    error: b.Value = label - input
    return [
        b.select(b.abs(error) <= delta, 0.5 * error * error, delta * (b.abs(error) - 0.5 * delta)),
        error,
    ]


def output_dtypes(input: b.Tensor, label: b.Tensor, delta: float) -> list[b.DType]:
    return [input.dtype, input.dtype]


TRANSLATOR = b.Translator(
    op="huber_loss",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "delta": b.Parameter(type="float"),
    },
    outputs=("out", "residual"),
    spellings=(
        b.Spelling(
            format="pir",
            op="huber_loss",
            sources={"input": ("input",), "label": ("label",), "delta": ("delta",)},
            results={"out": "0", "residual": "1"},
            operands=("input", "label"),
        ),
        b.Spelling(
            format="legacy",
            op="huber_loss",
            sources={"input": ("X",), "label": ("Y",), "delta": ("delta",)},
            results={"out": "Out", "residual": "Residual"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/huber_loss.yaml", "specs/lib/losses.yaml")
LINES = {"translate": "19 16 20 21", "output_dtypes": "1:102 9"}
