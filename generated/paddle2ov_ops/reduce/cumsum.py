"""Generated from reduce/cumsum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

CumSum = b.Operation("CumSum", 3)
Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Value, axis: b.Value, flatten: bool, exclusive: bool, reverse: bool
) -> list[b.Value]:
    """Running totals along an axis, or over the flattened tensor."""
    if x.rank == 0:
        b.rule("cumsum/scalar")
        source: b.Value = Reshape(x, [-1]) if flatten else x
        return [source]

    b.rule("cumsum/general")
    source = Reshape(x, [-1]) if flatten else x
    totals: b.Value = CumSum(source, 0 if flatten else axis, exclusive=exclusive, reverse=reverse)
    return [b.select(exclusive and x.size == 1, source, totals)]


def output_dtypes(
    x: b.Value, axis: b.Value, flatten: bool, exclusive: bool, reverse: bool
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="cumsum",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128),
        ),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "flatten": b.Parameter(type="bool", required=False, default=False),
        "exclusive": b.Parameter(type="bool", required=False, default=False),
        "reverse": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="cumsum",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "flatten": ("flatten",),
                "exclusive": ("exclusive",),
                "reverse": ("reverse",),
            },
            results={"out": "0"},
            operands=("x", "axis"),
        ),
        b.Spelling(
            format="legacy",
            op="cumsum",
            sources={
                "x": ("X",),
                "axis": ("axis",),
                "flatten": ("flatten",),
                "exclusive": ("exclusive",),
                "reverse": ("reverse",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/reduce/cumsum.yaml",)
LINES = {"translate": "26 25 22 27 28 22 30 32", "output_dtypes": "15"}
