"""Generated from math/add_n.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(inputs: list[b.Value]) -> list[b.Value]:
    """Adds any number of tensors of one shape."""
    b.rule("add_n/general")
    return [b.fold(lambda total, term: total + term, inputs[1:], inputs[0])]


def output_dtypes(inputs: list[b.Value]) -> list[b.DType]:
    return [inputs[0].dtype]


TRANSLATOR = b.Translator(
    op="add_n",
    parameters={
        "inputs": b.Parameter(
            type="tensors", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128)
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="add_n",
            sources={"inputs": ("inputs",)},
            results={"out": "0"},
            operands=("inputs",),
        ),
        b.Spelling(format="legacy", op="sum", sources={"inputs": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/math/add_n.yaml",)
LINES = {"translate": "16 17", "output_dtypes": "9"}
