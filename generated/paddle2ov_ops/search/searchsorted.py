"""Generated from search/searchsorted.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)
SearchSorted = b.Operation("SearchSorted", 15)


def translate(
    sorted_sequence: b.Tensor, values: b.Tensor, out_int32: bool, right: bool
) -> list[b.Value]:
    """Where each value would go in a sorted sequence, before or after its equals."""
    b.rule("searchsorted/general")
    common: b.Value = (
        b.f32 if sorted_sequence.dtype in b.FLOATS or values.dtype in b.FLOATS else b.i64
    )
    sought: b.Value = b.cast(values if values.rank else values[None], common)
    found: b.Value = SearchSorted(b.cast(sorted_sequence, common), sought, right_mode=right)
    places: b.Value = (
        b.select(b.abs(sought) < b.INF, found, sorted_sequence.shape[-1])
        if common == b.f32
        else found
    )
    return [b.cast(places if values.rank else Reshape(places, []), b.i32 if out_int32 else b.i64)]


def output_dtypes(
    sorted_sequence: b.Tensor, values: b.Tensor, out_int32: bool, right: bool
) -> list[b.DType]:
    return [b.i32 if out_int32 else b.i64]


TRANSLATOR = b.Translator(
    op="searchsorted",
    parameters={
        "sorted_sequence": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "values": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16)),
        "out_int32": b.Parameter(type="bool", required=False, default=False),
        "right": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="searchsorted",
            sources={
                "sorted_sequence": ("sorted_sequence",),
                "values": ("values",),
                "out_int32": ("out_int32",),
                "right": ("right",),
            },
            results={"out": "0"},
            operands=("sorted_sequence", "values"),
        ),
        b.Spelling(
            format="legacy",
            op="searchsorted",
            sources={
                "sorted_sequence": ("SortedSequence",),
                "values": ("Values",),
                "out_int32": ("out_int32",),
                "right": ("right",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/search/searchsorted.yaml",)
LINES = {"translate": "20 22 23 24 27 29", "output_dtypes": "13"}
