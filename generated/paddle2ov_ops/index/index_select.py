"""Generated from index/index_select.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, index: b.Tensor, axis: int) -> list[b.Value]:
    """The slices along an axis that a vector of indices names."""
    b.rule("index_select/general")
    return [Gather(x, Reshape(index, [-1]), axis)]


def output_dtypes(x: b.Value, index: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="index_select",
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
        "index": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
        "axis": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="index_select",
            sources={"x": ("x",), "index": ("index",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "index"),
        ),
        b.Spelling(
            format="legacy",
            op="index_select",
            sources={"x": ("X",), "index": ("Index",), "axis": ("dim",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/index/index_select.yaml",)
LINES = {"translate": "20 21", "output_dtypes": "13"}
