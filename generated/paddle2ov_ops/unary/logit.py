"""Generated from unary/logit.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Log = b.Operation("Log", 1)


def translate(x: b.Tensor, eps: float) -> list[b.Value]:
    """The inverse of the sigmoid, of values held at least `eps` away from 0 and 1."""
    b.rule("logit/general")
    held: b.Value = x if eps == 0 else b.select(x < eps, eps, b.select(x > 1 - eps, 1 - eps, x))
    return [Log(held / (1 - held))]


def output_dtypes(x: b.Tensor, eps: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="logit",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "eps": b.Parameter(type="float", required=False, default=1e-06),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="logit",
            sources={"x": ("x",), "eps": ("eps",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="logit",
            sources={"x": ("X",), "eps": ("eps",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/logit.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "14 11 15", "output_dtypes": "1:22"}
