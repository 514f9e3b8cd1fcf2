"""Generated from loss/identity_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import losses


def translate(x: b.Tensor, reduction: int, _recorded_out: b.Recorded) -> list[b.Value]:
    """Marks a tensor as the loss, and takes its sum (0) or mean (1), or leaves it (2)."""
    b.rule("identity_loss/general")
    return [
        losses.reduced_loss(x, ["sum", "mean", "none"][reduction], b.recorded_rank(_recorded_out))
    ]


def output_dtypes(x: b.Tensor, reduction: int, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="identity_loss",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "reduction": b.Parameter(type="int", required=False, default=1, only=[0, 1, 2]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="identity_loss",
            sources={"x": ("x",), "reduction": ("reduction",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="identity_loss",
            sources={"x": ("X",), "reduction": ("reduction",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/loss/identity_loss.yaml",)
LINES = {"translate": "17 18", "output_dtypes": "10"}
