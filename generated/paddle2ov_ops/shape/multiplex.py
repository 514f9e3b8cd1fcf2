"""Generated from shape/multiplex.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Concat = b.Operation("Concat", 1)
GatherND = b.Operation("GatherND", 8)


def translate(inputs: list[b.Value], index: b.Tensor) -> list[b.Value]:
    """Takes each row from the tensor that its index names."""
    b.rule("multiplex/general")
    stacked: b.Value = Concat(*[item[None] for item in b.each(inputs)], axis=0)
    rows: b.Value = arithmetic.count_up(index.shape[0], b.i64)[:, None]
    return [GatherND(stacked, Concat(b.cast(index, b.i64), rows, axis=1))]


def output_dtypes(inputs: list[b.Value], index: b.Tensor) -> list[b.DType]:
    return [inputs[0].dtype]


TRANSLATOR = b.Translator(
    op="multiplex",
    parameters={
        "inputs": b.Parameter(
            type="tensors",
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
        "index": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="multiplex",
            sources={"inputs": ("inputs",), "index": ("index",)},
            results={"out": "0"},
            operands=("inputs", "index"),
        ),
        b.Spelling(
            format="legacy",
            op="multiplex",
            sources={"inputs": ("X",), "index": ("Ids",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/multiplex.yaml",)
LINES = {"translate": "22 18 19 23", "output_dtypes": "11"}
