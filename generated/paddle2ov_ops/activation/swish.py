"""Generated from activation/swish.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Swish = b.Operation("Swish", 4)


def translate(x: b.Tensor, beta: float, honours_beta: bool) -> list[b.Value]:
    """Multiplies each value by its sigmoid, whose slope an old file may set."""
    if honours_beta:
        b.rule("swish/sloped")
        return [Swish(x, beta)]

    b.rule("swish/general")
    return [Swish(x)]


def output_dtypes(x: b.Tensor, beta: float, honours_beta: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="swish",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "beta": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="swish",
            sources={"x": ("x",), "beta": ("beta",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="swish",
            sources={"x": ("X",), "beta": ("beta",)},
            results={"out": "Out"},
            until=(2, 6),
            sets=("honours_beta",),
        ),
        b.Spelling(
            format="legacy",
            op="swish",
            sources={"x": ("X",), "beta": ("beta",)},
            results={"out": "Out"},
            since=(2, 6),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("honours_beta",),
)

FILES = ("specs/ops/activation/swish.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "19 18 20 21 22", "output_dtypes": "1:22"}
