"""Generated from lib/rewrites.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)
Softmax = b.Operation("Softmax", 8)
Transpose = b.Operation("Transpose", 1)


def are_small_weights(matrix: b.Value) -> b.Value:
    """Whether a matrix is worth rewriting. Beside a larger one, no neighbour's time counts."""
    b.rule("are_small_weights()/general")
    return (
        b.known(matrix) and matrix.dtype == b.f32 and (matrix.rank == 2) and (matrix.size <= 2**18)
    )


def with_known_vector(x: b.Value, operation: b.Value) -> b.Value:
    """The operands of `x`, if an operation made it of a tensor and a value for each column."""
    b.rule("with_known_vector()/general")
    parts: b.Value = b.made_by(x, operation)
    return (
        parts
        and b.known(parts[1])
        and b.known(parts[0].shape[-1:])
        and (parts[1].shape == parts[0].shape[-1:])
        and parts[:2]
        or []
    )


def scaled_norm(x: b.Value) -> b.Value:
    """The standardized values, the scale and the shift of a layer norm."""
    b.rule("scaled_norm()/general")
    added: b.Value = with_known_vector(x, "Add")
    product: b.Value = added and with_known_vector(added[0], "Multiply")
    return product and b.made_by(product[0], "MVN") and [*product, added[1]]


def product_of_norm(norm: b.Value, weights: b.Value) -> b.Value:
    """Multiplies a `scaled_norm` by weights, which take over its scale and shift."""
    b.rule("product_of_norm()/general")
    values: b.Value
    scale: b.Value
    shift: b.Value
    values, scale, shift = norm
    return MatMul(values, scale[:, None] * weights) + MatMul(shift, weights)


def dense_layer(x: b.Value) -> b.Value:
    """The input, the weights and the bias of a dense layer without activation."""
    b.rule("dense_layer()/general")
    biased: b.Value = with_known_vector(x, "Add")
    product: b.Value = biased and b.made_by(biased[0], "MatMul")
    return (
        product
        and are_small_weights(product[1])
        and (not product[2]["transpose_a"])
        and (not product[2]["transpose_b"])
        and [*product[:2], biased[1]]
        or []
    )


def is_cheaper_merged(first: b.Value, second: b.Value) -> b.Value:
    """Whether one product by two matrices' product takes fewer steps than one by each."""
    b.rule("is_cheaper_merged()/general")
    return first.shape[0] * second.shape[1] < first.size + second.size


def product_of_dense_layer(layer: b.Value, weights: b.Value) -> b.Value:
    """Multiplies a `dense_layer` by more weights, in one product."""
    b.rule("product_of_dense_layer()/general")
    values: b.Value
    first: b.Value
    bias: b.Value
    values, first, bias = layer
    return MatMul(values, MatMul(first, weights)) + MatMul(bias, weights)


def projected_heads(x: b.Value) -> b.Value:
    """A `dense_layer`, and the Reshape and the Transpose that split it into heads."""
    b.rule("projected_heads()/general")
    moved: b.Value = b.made_by(x, "Transpose")
    split: b.Value = moved and b.made_by(moved[0], "Reshape")
    layer: b.Value = split and dense_layer(split[0])
    return layer and [layer, split, moved]


def scaled_heads(heads: b.Value, factor: b.Value) -> b.Value:
    """Multiplies `projected_heads` by a number, which the weights and the bias take over."""
    b.rule("scaled_heads()/general")
    layer: b.Value
    split: b.Value
    moved: b.Value
    layer, split, moved = heads
    values: b.Value
    weights: b.Value
    bias: b.Value
    values, weights, bias = layer
    projected: b.Value = MatMul(values, weights * factor) + bias * factor
    return Transpose(Reshape(projected, split[1], special_zero=split[2]["special_zero"]), moved[1])


def moved_softmax(x: b.Value) -> b.Value:
    """The operands of a Transpose that makes the last axis but one the channels of a softmax, as
    detectors do with the bins of a box's sides.
    """
    b.rule("moved_softmax()/general")
    values: b.Value
    attributes: b.Value
    values, attributes = b.made_by(x, "Softmax")
    moved: b.Value = attributes == {"axis": 1} and b.made_by(values, "Transpose")
    return moved and b.numbers(moved[1])[1] == x.rank - 2 and moved[:2] or []


def weighted_softmax(bins: b.Value, filter: b.Value) -> b.Value:
    """Convolves a `moved_softmax` by 1x1 filters, as a product before the Transpose."""
    b.rule("weighted_softmax()/general")
    values: b.Value
    order: b.Value
    values, order = bins
    return Transpose(MatMul(Reshape(filter, filter.shape[:2]), Softmax(values, axis=-2)), order)
