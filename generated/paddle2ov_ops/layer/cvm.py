"""Generated from layer/cvm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Concat = b.Operation("Concat", 1)
Log = b.Operation("Log", 1)


def translate(x: b.Tensor, use_cvm: bool) -> list[b.Value]:
    """Turns the counts of shows and clicks that start each row into the logarithms of shows and of
    the click rate, or drops them.
    """
    if not use_cvm:
        b.rule("cvm/dropped")
        return [x[:, 2:]]

    b.rule("cvm/logarithms")
    shows: b.Value = Log(x[:, :1] + 1)
    return [Concat(shows, Log(x[:, 1:2] + 1) - shows, x[:, 2:], axis=1)]


def output_dtypes(x: b.Tensor, use_cvm: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="cvm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "cvm": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), passed=False),
        "use_cvm": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="cvm",
            sources={"x": ("x",), "cvm": ("cvm",), "use_cvm": ("use_cvm",)},
            results={"out": "0"},
            operands=("x", "cvm"),
        ),
        b.Spelling(
            format="legacy",
            op="cvm",
            sources={"x": ("X",), "cvm": ("CVM",), "use_cvm": ("use_cvm",)},
            results={"out": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/layer/cvm.yaml",)
LINES = {"translate": "22 21 23 24 26 27", "output_dtypes": "14"}
