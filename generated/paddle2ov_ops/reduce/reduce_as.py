"""Generated from reduce/reduce_as.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, target: b.Value) -> list[b.Value]:
    """Sums a tensor down to the shape of another, which undoes a broadcast."""
    sums: b.Value = x.rank > target.rank or b.any(
        [b.known([own, size]) and own != size for own, size in b.zip(x.shape, target.shape)]
    )
    if x.dtype in [b.bool, b.i32] and (not sums) and (not b.known(x.shape + target.shape)):
        b.rule("reduce_as/unsure_dtype")
        raise b.Refusal(
            "its dtype in Paddle depends on whether the two shapes are equal at run time"
        )

    if not sums and b.known(x.shape + target.shape):
        b.rule("reduce_as/copy")
        return [x]

    sizes: b.Value = b.times([1], x.rank - target.rank) + target.shape
    if b.known(sizes):
        b.rule("reduce_as/known_axes")
        widens: b.Value = x.dtype in [b.bool, b.i32] and sums
        terms: b.Value = b.cast(x, b.i64) if widens else x
        axes: b.Value = [axis for axis, size in b.enumerate(sizes) if size == 1]
        return [Reshape(ReduceSum(terms, axes, keep_dims=True) if axes else terms, target.shape)]

    b.rule("reduce_as/run_time_axes")
    widens = x.dtype in [b.bool, b.i32] and sums
    terms = b.cast(x, b.i64) if widens else x
    pairs: b.Value = b.sum(
        [[size, b.select(size == 1, own, 1)] for size, own in b.zip(sizes, x.shape)], []
    )
    return [
        Reshape(
            ReduceSum(Reshape(terms, pairs), b.range(1, 2 * x.rank, 2), keep_dims=False),
            target.shape,
        )
    ]


def output_dtypes(x: b.Value, target: b.Value) -> list[b.DType]:
    sums: b.Value = x.rank > target.rank or b.any(
        [b.known([own, size]) and own != size for own, size in b.zip(x.shape, target.shape)]
    )
    widens: b.Value = x.dtype in [b.bool, b.i32] and sums
    return [b.i64 if widens else x.dtype]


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

FILES = ("specs/ops/reduce/reduce_as.yaml",)
LINES = {
    "translate": "20 28 27 29 31 30 32 24 34 33 22 23 36 37 39 22 23 41 43",
    "output_dtypes": "20 22 11",
}
