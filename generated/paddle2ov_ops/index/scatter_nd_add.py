"""Generated from index/scatter_nd_add.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Broadcast = b.Operation("Broadcast", 3)
Reshape = b.Operation("Reshape", 1)
ScatterNDUpdate = b.Operation("ScatterNDUpdate", 15)


def translate(x: b.Tensor, index: b.Tensor, updates: b.Tensor) -> list[b.Value]:
    """Adds updates at the leading coordinates that stand in the last axis of an index."""
    depth: b.Value = (
        index.shape[-1] if b.known(index.shape[-1]) else index.rank - 1 + x.rank - updates.rank
    )
    if depth == 0:
        b.rule("scatter_nd_add/no_coordinates")
        origin: b.Value = Broadcast(b.const(0, b.i64), index.shape[:-1] + [1])
        return [ScatterNDUpdate(x[None], origin, updates, reduction="sum")[0]]

    if index.rank == 1:
        b.rule("scatter_nd_add/one_place")
        return [
            ScatterNDUpdate(
                x,
                indexing.with_known_depth(index, depth)[None],
                Reshape(updates, [1] + x.shape[depth:]),
                reduction="sum",
            )
        ]

    b.rule("scatter_nd_add/general")
    return [ScatterNDUpdate(x, indexing.with_known_depth(index, depth), updates, reduction="sum")]


def output_dtypes(x: b.Tensor, index: b.Tensor, updates: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="scatter_nd_add",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.u8, b.f16)),
        "index": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
        "updates": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.u8, b.f16)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="scatter_nd_add",
            sources={"x": ("x",), "index": ("index",), "updates": ("updates",)},
            results={"out": "0"},
            operands=("x", "index", "updates"),
        ),
        b.Spelling(
            format="legacy",
            op="scatter_nd_add",
            sources={"x": ("X",), "index": ("Index",), "updates": ("Updates",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/index/scatter_nd_add.yaml",)
LINES = {"translate": "20 24 23 26 27 29 28 31 33 34", "output_dtypes": "11"}
