"""Generated from detection/sequence_expand.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, image_rows

Gather = b.Operation("Gather", 8)
ReduceSum = b.Operation("ReduceSum", 1)


def translate(x: b.Tensor, y: b.Tensor) -> list[b.Value]:
    """Repeats each row, or each image's rows, as often as another tensor has rows for that image."""
    if x.lengths is None:
        b.rule("sequence_expand/rows")
        sources: b.Value = image_rows.image_of_rows(image_rows.rows_per_image(y, None), y.shape[0])
        return [Gather(x, sources, 0)]

    b.rule("sequence_expand/sequences")
    sources = image_rows.image_of_rows(image_rows.rows_per_image(y, None), y.shape[0])
    lengths: b.Value = Gather(x.lengths, sources, 0)
    total: b.Value = b.int(ReduceSum(lengths, [0], keep_dims=False))
    moves: b.Value = Gather(image_rows.rows_before(x.lengths), sources, 0) - image_rows.rows_before(
        lengths
    )
    rows: b.Value = arithmetic.count_up(total, b.i32) + Gather(
        moves, image_rows.image_of_rows(lengths, total), 0
    )
    return [b.with_lengths(Gather(x, rows, 0), lengths)]


def output_dtypes(x: b.Tensor, y: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="sequence_expand",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "ref_level": b.Parameter(
            type="int", required=False, default=-1, only=[-1, 0], passed=False
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="sequence_expand",
            sources={"x": ("X",), "y": ("Y",), "ref_level": ("ref_level",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/sequence_expand.yaml",)
LINES = {"translate": "22 21 18 23 24 18 26 27 28 29 30", "output_dtypes": "12"}
