"""Generated from resize/affine_grid.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing

Broadcast = b.Operation("Broadcast", 3)
Concat = b.Operation("Concat", 1)
MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)


def translate(input: b.Tensor, output_shape: list[b.Value], align_corners: bool) -> list[b.Value]:
    """The points of a regular grid from -1 to 1, moved by a batch of affine matrices."""
    b.rule("affine_grid/general")
    sizes: b.Value = output_shape[2:]
    ticks: b.Value = [
        (arithmetic.count_up(size, b.f32) * 2 - (size - 1)) / (size - 1 if align_corners else size)
        for size in b.each(sizes)
    ]
    columns: b.Value = [
        Broadcast(indexing.laid_along(tick, i, b.len(b.weighed(sizes)) + 1), [*b.weighed(sizes), 1])
        for i, tick in b.enumerate(ticks)
    ][::-1]
    points: b.Value = Concat(*columns, Broadcast(b.const(1, b.f32), [*sizes, 1]), axis=-1)
    rows: b.Value = b.cast(Reshape(points, [1, -1, b.len(sizes) + 1]), input.dtype)
    return [
        Reshape(MatMul(rows, input, transpose_b=True), [0, *sizes, b.len(sizes)], special_zero=True)
    ]


def output_dtypes(
    input: b.Tensor, output_shape: list[b.Value], align_corners: bool
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="affine_grid",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "output_shape": b.Parameter(type="ints"),
        "align_corners": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="affine_grid",
            sources={
                "input": ("input",),
                "output_shape": ("output_shape",),
                "align_corners": ("align_corners",),
            },
            results={"out": "0"},
            operands=("input", "output_shape"),
        ),
        b.Spelling(
            format="legacy",
            op="affine_grid",
            sources={
                "input": ("Theta",),
                "output_shape": ("OutputShape", "output_shape"),
                "align_corners": ("align_corners",),
            },
            results={"out": "Output"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/resize/affine_grid.yaml",)
LINES = {"translate": "31 19 21 25 27 28 32", "output_dtypes": "12"}
