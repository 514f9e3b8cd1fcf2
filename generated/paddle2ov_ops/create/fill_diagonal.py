"""Generated from create/fill_diagonal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, value: float, offset: int, wrap: bool) -> list[b.Value]:
    """Sets a diagonal to one value. With `wrap` it starts again, a row later, in a tall matrix."""
    b.rule("fill_diagonal/general")
    columns: b.Value = x.shape[-1]
    indices: b.Value = [
        Reshape(arithmetic.count_up(size, b.i64), [-1] + b.times([1], x.rank - 1 - i))
        for i, size in b.enumerate(x.shape)
    ]
    step: b.Value = indices[0] % (columns + 1)
    on_diagonal: b.Value = b.fold(
        lambda mask, index: mask & (index == step),
        indices[1:-1] + [indices[-1] - offset],
        step < columns,
    )
    chosen: b.Value = (
        on_diagonal if wrap else on_diagonal & (indices[0] < (columns if x.rank == 2 else 1))
    )
    return [
        b.require(
            [size == columns for size in b.each(x.shape) if x.rank > 2],
            b.select(chosen, b.const(value, x.dtype), x),
            "beyond two axes, all must be equally long",
        )
    ]


def output_dtypes(x: b.Tensor, value: float, offset: int, wrap: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fill_diagonal",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "value": b.Parameter(type="float", required=False, default=0.0),
        "offset": b.Parameter(type="int", required=False, default=0),
        "wrap": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fill_diagonal",
            sources={"x": ("x",), "value": ("value",), "offset": ("offset",), "wrap": ("wrap",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="fill_diagonal",
            sources={"x": ("X",), "value": ("value",), "offset": ("offset",), "wrap": ("wrap",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/fill_diagonal.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "27 15 17 19 21 24 29", "output_dtypes": "1:10"}
