"""Generated from create/assign.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Value) -> list[b.Value]:
    """A copy of a tensor."""
    b.rule("assign/general")
    return [x]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="assign",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "output": b.Parameter(type="tensor", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="assign",
            sources={"x": ("x",), "output": ("output",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="assign_out_",
            sources={"x": ("x",), "output": ("output",)},
            results={"out": "0"},
            operands=("x", "output"),
            overwrites="output",
        ),
        b.Spelling(
            format="pir",
            op="share_data",
            sources={"x": ("x",), "output": ("output",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="assign",
            sources={"x": ("X",), "output": ("output",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="share_data",
            sources={"x": ("X",), "output": ("output",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/create/assign.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "19 20", "output_dtypes": "1:10"}
