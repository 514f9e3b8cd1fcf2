"""Faults that show in a finished graph, one to a module.

A module lists in `ROOTS` the operations at which its fault is recognized, and has
`detour(node, graph)`, which asks `switches.fires` before it changes anything. A detour keeps
shapes and dtypes, and leaves alone what it has mended already.

One whose roots are common also has `concerns(inputs)`, which rules out most nodes by the operations
before them and by ranks, as they were before any detour. It is asked once for each combination, so
that conversion stays quick. One whose fault needs a second kind of node lists those kinds in
`BESIDE`, and is skipped in a graph without.
"""

# These make their node anew, or data of a constant, which other faults may concern. A second round
# then follows.
REMAKING = frozenset(
    (
        "bounded_image",
        "constant_inverse",
        "emptied_blocks",
        "empty_operand",
        "empty_part",
        "empty_squeeze",
        "joined_columns",
        "mean_over_batch",
        "no_features",
        "permuted_channels",
        "rank_above_six",
        "scalar_one_hot",
        "scaled_vector_product",
        "sized_layer",
        "softplus_tail",
        "summed_einsum_operand",
        "tiled_channel",
        "turned_constant",
        "turned_unit_axis",
        "unfolded_size",
    )
)
