version: 2
# Rewrites across operators. A macro that recognizes a pattern gives its parts, or an empty list;
# its partner builds the cheaper form. The CPU plugin folds the new weights when it compiles.
macros:
  are_small_weights:
    summary: Whether a matrix is worth rewriting. Beside a larger one, no neighbour's time counts.
    params: [matrix]
    rules:
      general:
        result: >-
          known(matrix) and matrix.dtype == f32 and matrix.rank == 2 and matrix.size <= 2 ** 18

  with_known_vector:
    summary: The operands of `x`, if an operation made it of a tensor and a value for each column.
    params: [x, operation]
    let:
      parts: made_by(x, operation)
    rules:
      general:
        result: >-
          parts and known(parts[1]) and known(parts[0].shape[-1:])
          and parts[1].shape == parts[0].shape[-1:] and parts[:2] or []

  scaled_norm:
    summary: The standardized values, the scale and the shift of a layer norm.
    params: [x]
    let:
      added: with_known_vector(x, 'Add')
      product: added and with_known_vector(added[0], 'Multiply')
    rules:
      general:
        result: product and made_by(product[0], 'MVN') and [*product, added[1]]

  product_of_norm:
    summary: Multiplies a `scaled_norm` by weights, which take over its scale and shift.
    params: [norm, weights]
    targets: [MatMul-1]
    let:
      values, scale, shift: norm
    rules:
      general:
        result: MatMul(values, scale[:, None] * weights) + MatMul(shift, weights)

  dense_layer:
    summary: The input, the weights and the bias of a dense layer without activation.
    params: [x]
    let:
      biased: with_known_vector(x, 'Add')
      product: biased and made_by(biased[0], 'MatMul')
    rules:
      general:
        result: >-
          product and are_small_weights(product[1])
          and not product[2]['transpose_a'] and not product[2]['transpose_b']
          and [*product[:2], biased[1]] or []

  is_cheaper_merged:
    summary: Whether one product by two matrices' product takes fewer steps than one by each.
    params: [first, second]
    rules:
      general:
        result: first.shape[0] * second.shape[1] < first.size + second.size

  product_of_dense_layer:
    summary: Multiplies a `dense_layer` by more weights, in one product.
    params: [layer, weights]
    targets: [MatMul-1]
    let:
      values, first, bias: layer
    rules:
      general:
        result: MatMul(values, MatMul(first, weights)) + MatMul(bias, weights)

  projected_heads:
    summary: A `dense_layer`, and the Reshape and the Transpose that split it into heads.
    params: [x]
    let:
      moved: made_by(x, 'Transpose')
      split: moved and made_by(moved[0], 'Reshape')
      layer: split and dense_layer(split[0])
    rules:
      general:
        result: layer and [layer, split, moved]

  scaled_heads:
    summary: Multiplies `projected_heads` by a number, which the weights and the bias take over.
    params: [heads, factor]
    targets: [MatMul-1, Reshape-1, Transpose-1]
    let:
      layer, split, moved: heads
      values, weights, bias: layer
      projected: MatMul(values, weights * factor) + bias * factor
    rules:
      general:
        result: >-
          Transpose(Reshape(projected, split[1], special_zero=split[2]['special_zero']), moved[1])

  moved_softmax:
    summary: >-
      The operands of a Transpose that makes the last axis but one the channels of a softmax, as
      detectors do with the bins of a box's sides.
    params: [x]
    let:
      values, attributes: made_by(x, 'Softmax')
      moved: >-
        attributes == {'axis': 1} and made_by(values, 'Transpose')
    rules:
      general:
        result: moved and numbers(moved[1])[1] == x.rank - 2 and moved[:2] or []

  weighted_softmax:
    summary: Convolves a `moved_softmax` by 1x1 filters, as a product before the Transpose.
    params: [bins, filter]
    targets: [MatMul-1, Reshape-1, Softmax-8, Transpose-1]
    let:
      values, order: bins
    rules:
      general:
        result: >-
          Transpose(MatMul(Reshape(filter, filter.shape[:2]), Softmax(values, axis=-2)), order)
