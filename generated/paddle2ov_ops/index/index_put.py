"""Generated from index/index_put.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

NonZero = b.Operation("NonZero", 3)
Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Value, indices: list[b.Value], value: b.Value, accumulate: bool
) -> list[b.Value]:
    """Writes or adds a value where integer or boolean indices of the leading axes point."""
    mask: b.Value = indices[0]
    if (
        b.len(indices) == 1
        and mask.dtype == b.bool
        and (not accumulate)
        and b.known(value.size)
        and (value.size == 1)
    ):
        b.rule("index_put/masked_fill")
        return [
            b.select(
                Reshape(
                    mask,
                    b.times([0], mask.rank) + b.times([1], x.rank - mask.rank),
                    special_zero=True,
                ),
                Reshape(value, []),
                x,
            )
        ]

    b.rule("index_put/general")
    coordinates: b.Value = b.sum([coordinates_of(index) for index in b.each(indices)], [])
    depth: b.Value = b.len(coordinates)
    wrapped: b.Value = [
        b.select(at < 0, at + size, at) for at, size in b.zip(coordinates, x.shape[:depth])
    ]
    rows: b.Value = b.fold(
        lambda row, i: row * x.shape[i] + wrapped[i], b.range(1, depth), wrapped[0]
    )
    width: b.Value = b.prod(x.shape[depth:])
    working: b.Value = b.i32 if x.dtype == b.bool else x.dtype
    table: b.Value = Reshape(b.cast(x, working), [b.prod(x.shape[:depth]), width])
    updates: b.Value = Reshape(
        indexing.assigned_as(b.cast(value, working), rows.shape + x.shape[depth:]),
        [rows.size, width],
    )
    written: b.Value = indexing.scattered_slices(
        table, Reshape(rows, [-1]), updates, 0, "sum" if accumulate else "none", True
    )
    result: b.Value = Reshape(written, x.shape)
    return [result != 0 if x.dtype == b.bool else result]


def output_dtypes(
    x: b.Value, indices: list[b.Value], value: b.Value, accumulate: bool
) -> list[b.DType]:
    return [x.dtype]


def coordinates_of(index: b.Value) -> b.Value:
    """An index as one tensor of coordinates for each axis that it covers."""
    if index.dtype == b.bool:
        b.rule("index_put.coordinates_of()/mask")
        found: b.Value = NonZero(index, output_type=b.i64)
        return [found[axis] for axis in b.range(index.rank)]

    b.rule("index_put.coordinates_of()/integers")
    return [b.cast(index, b.i64)]


TRANSLATOR = b.Translator(
    op="index_put",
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
        "indices": b.Parameter(type="tensors", dtypes=(b.i64, b.i32, b.bool)),
        "value": b.Parameter(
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
        "accumulate": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="index_put",
            sources={
                "x": ("x",),
                "indices": ("indices",),
                "value": ("value",),
                "accumulate": ("accumulate",),
            },
            results={"out": "0"},
            operands=("x", "indices", "value"),
        ),
        b.Spelling(
            format="legacy",
            op="index_put",
            sources={
                "x": ("x",),
                "indices": ("indices",),
                "value": ("value",),
                "accumulate": ("accumulate",),
            },
            results={"out": "out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/index/index_put.yaml",)
LINES = {
    "translate": "35 48 46 51 53 36 37 38 40 41 42 55 57 60 62 63",
    "output_dtypes": "14",
    "coordinates_of": "27 26 29 30 31 32",
}
