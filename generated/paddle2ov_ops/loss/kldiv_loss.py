"""Generated from loss/kldiv_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import losses

Exp = b.Operation("Exp", 1)
Log = b.Operation("Log", 1)


def translate(
    input: b.Tensor, label: b.Tensor, reduction: str, log_target: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """The Kullback-Leibler divergence of log-probabilities from a target."""
    b.rule("kldiv_loss/general")
    _losses: b.Value = (
        Exp(label) * (label - input)
        if log_target
        else b.select(label <= 0, 0, label * (Log(label) - input))
    )
    return [losses.reduced_loss(_losses, reduction, b.recorded_rank(_recorded_out))]


def output_dtypes(
    input: b.Tensor, label: b.Tensor, reduction: str, log_target: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="kldiv_loss",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "reduction": b.Parameter(
            type="str", required=False, default="mean", only=["none", "mean", "sum", "batchmean"]
        ),
        "log_target": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="kldiv_loss",
            sources={
                "input": ("x",),
                "label": ("label",),
                "reduction": ("reduction",),
                "log_target": ("log_target",),
            },
            results={"out": "0"},
            operands=("x", "label"),
        ),
        b.Spelling(
            format="legacy",
            op="kldiv_loss",
            sources={
                "input": ("X",),
                "label": ("Target",),
                "reduction": ("reduction",),
                "log_target": ("log_target",),
            },
            results={"out": "Loss"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/loss/kldiv_loss.yaml", "specs/lib/losses.yaml")
LINES = {"translate": "21 17 22", "output_dtypes": "1:102"}
