"""Generated from geometric/reindex_graph.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, image_rows, indexing

Concat = b.Operation("Concat", 1)
Gather = b.Operation("Gather", 8)
Unique = b.Operation("Unique", 10)


def translate(x: b.Tensor, neighbors: b.Tensor, count: b.Tensor) -> list[b.Value]:
    """Numbers some nodes and then their neighbours as they first occur, and lists the edges so."""
    b.rule("reindex_graph/general")
    given: b.Value = x.shape[0]
    nodes: b.Value = Concat(x, neighbors, axis=0)
    firsts: b.Value
    groups: b.Value
    _, firsts, groups, _ = Unique(nodes, sorted=False)
    newcomers: b.Value = Gather(firsts, indexing.true_positions(firsts >= given), 0)
    repeats: b.Value = given + newcomers.shape[0] - firsts.shape[0]
    renumbered: b.Value = indexing.scattered_slices(
        arithmetic.count_up(firsts.shape[0], b.i64) + repeats,
        groups[:given],
        arithmetic.count_up(given, b.i64),
        0,
        "none",
        True,
    )
    numbers_of_nodes: b.Value = Gather(renumbered, groups, 0)
    owners: b.Value = image_rows.image_of_rows(count, neighbors.shape[0]) % given
    return [
        b.cast(numbers_of_nodes[given:], x.dtype),
        b.cast(Gather(numbers_of_nodes, owners, 0), x.dtype),
        Concat(x, Gather(nodes, newcomers, 0), axis=0),
    ]


def output_dtypes(x: b.Tensor, neighbors: b.Tensor, count: b.Tensor) -> list[b.DType]:
    return [x.dtype, x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="reindex_graph",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "neighbors": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "count": b.Parameter(type="tensor", dtypes=(b.i32,)),
        "hashtable_value": b.Parameter(
            type="tensor", dtypes=(b.i32,), required=False, passed=False
        ),
        "hashtable_index": b.Parameter(
            type="tensor", dtypes=(b.i32,), required=False, passed=False
        ),
        "flag_buffer_hashtable": b.Parameter(
            type="bool", required=False, default=False, passed=False
        ),
    },
    outputs=("reindex_src", "reindex_dst", "out_nodes"),
    spellings=(
        b.Spelling(
            format="pir",
            op="reindex_graph",
            sources={
                "x": ("x",),
                "neighbors": ("neighbors",),
                "count": ("count",),
                "hashtable_value": ("hashtable_value",),
                "hashtable_index": ("hashtable_index",),
                "flag_buffer_hashtable": ("flag_buffer_hashtable",),
            },
            results={"reindex_src": "0", "reindex_dst": "1", "out_nodes": "2"},
            operands=("x", "neighbors", "count", "hashtable_value", "hashtable_index"),
        ),
        b.Spelling(
            format="legacy",
            op="graph_reindex",
            sources={
                "x": ("X",),
                "neighbors": ("Neighbors",),
                "count": ("Count",),
                "hashtable_value": ("HashTable_Value",),
                "hashtable_index": ("HashTable_Index",),
                "flag_buffer_hashtable": ("flag_buffer_hashtable",),
            },
            results={
                "reindex_src": "Reindex_Src",
                "reindex_dst": "Reindex_Dst",
                "out_nodes": "Out_Nodes",
            },
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/geometric/reindex_graph.yaml",)
LINES = {"translate": "46 33 34 35 36 37 40 42 43 47 48 49", "output_dtypes": "15 16 17"}
