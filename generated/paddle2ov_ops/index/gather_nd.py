"""Generated from index/gather_nd.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Broadcast = b.Operation("Broadcast", 3)
GatherND = b.Operation("GatherND", 8)


def translate(x: b.Value, index: b.Tensor, _recorded_out: b.Recorded) -> list[b.Value]:
    """The elements or slices whose leading coordinates stand in the last axis of an index."""
    depth: b.Value = (
        index.shape[-1]
        if b.known(index.shape[-1])
        else index.rank - 1 + x.rank - (b.recorded_rank(_recorded_out) or 0)
    )
    if depth == 0:
        b.rule("gather_nd/no_coordinates")
        return [Broadcast(x, index.shape[:-1] + x.shape)]

    if index.rank == 1 and depth == x.rank and (b.recorded_rank(_recorded_out) == 1):
        b.rule("gather_nd/one_element")
        return [GatherND(x, indexing.with_known_depth(index, depth)[None])]

    b.rule("gather_nd/general")
    return [GatherND(x, indexing.with_known_depth(index, depth))]


def output_dtypes(x: b.Value, index: b.Tensor, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="gather_nd",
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
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="gather_nd",
            sources={"x": ("x",), "index": ("index",)},
            results={"out": "0"},
            operands=("x", "index"),
        ),
        b.Spelling(
            format="legacy",
            op="gather_nd",
            sources={"x": ("X",), "index": ("Index",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
    partwise=True,
)

FILES = ("specs/ops/index/gather_nd.yaml",)
LINES = {"translate": "20 25 24 26 28 27 29 30 31", "output_dtypes": "11"}
