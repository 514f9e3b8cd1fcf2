"""Generated from shape/flatten2.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, axis: int) -> list[b.Value]:
    """A matrix whose rows run over the axes before `axis`, and whose columns over the rest."""
    if x.rank == 0:
        b.rule("flatten2/scalar")
        return [Reshape(x, [1])]

    b.rule("flatten2/general")
    columns: b.Value = b.prod(x.shape[axis:])
    return [Reshape(x, [b.prod(x.shape[:axis]), columns])]


def output_dtypes(x: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="flatten2",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "axis": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="flatten2",
            sources={"x": ("X",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="flatten",
            sources={"x": ("X",), "axis": ("axis",)},
            results={"out": "Out"},
            until=(2, 5),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/shape/flatten2.yaml",)
LINES = {"translate": "22 21 23 24 18 25", "output_dtypes": "11"}
