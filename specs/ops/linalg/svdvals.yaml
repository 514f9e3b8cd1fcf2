version: 2
op: svdvals
summary: The singular values of each matrix, in falling order.
extends: matrix
targets: [Reshape-1]

outputs:
  s: {dtype: x.dtype}

names:
  - {format: pir}

let:
  values: singular_values_of(x)

rules:
  # Paddle's kernel flattens the batch, whatever shape the file records.
  several_batch_axes:
    when: x.rank > 3
    s: Reshape(values, [prod(x.shape[:-2]), values.shape[-1]])
  general:
    s: values

tests:
  call: paddle.linalg.svdvals(x)
  vary:
    x: [[1, 1], [4, 4], [2, 5, 3], [2, 1, 3, 6]]
  examples:
    squares-overflow: {x: {values: [[3.0e+25, 1.0e+25], [-2.0e+25, 4.0e+25]]}}
