"""Generated from reduce/reduce_as.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction


def translate(x: b.Value, target: b.Value) -> list[b.Value]:
    """Sums a tensor down to the shape of another, which undoes a broadcast."""
    sizes: b.Value = [1] * (x.rank - target.rank) + target.shape
    if b.known(sizes):
        b.rule("reduce_as/known_axes")
        terms: b.Value = b.cast(x, b.i64) if x.dtype in [b.bool, b.i32] else x
        axes: b.Value = [axis for axis, size in b.enumerate(sizes) if size == 1]
        return [
            reduction.laid_out(
                reduction.sum_over(terms, axes, True) if axes else terms, target.shape
            )
        ]

    b.rule("reduce_as/run_time_axes")
    terms = b.cast(x, b.i64) if x.dtype in [b.bool, b.i32] else x
    pairs: b.Value = b.sum(
        [[size, b.select(size == 1, own, 1)] for size, own in b.zip(sizes, x.shape)], []
    )
    return [
        reduction.laid_out(
            reduction.sum_over(reduction.laid_out(terms, pairs), b.range(1, 2 * x.rank, 2), False),
            target.shape,
        )
    ]


def output_dtypes(x: b.Value, target: b.Value) -> list[b.DType]:
    return [b.i64 if x.dtype in [b.bool, b.i32] else x.dtype]


TRANSLATOR = b.Translator(
    op="reduce_as",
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
        "target": b.Parameter(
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
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="reduce_as",
            sources={"x": ("x",), "target": ("target",)},
            results={"out": "0"},
            operands=("x", "target"),
        ),
        b.Spelling(
            format="legacy",
            op="reduce_as",
            sources={"x": ("x",), "target": ("target",)},
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)
