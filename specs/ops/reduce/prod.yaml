version: 2
op: prod
summary: Multiplies the elements along some axes.
extends: reduction
targets: [ReduceProd-1, Squeeze-1]

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64, c64, c128]}

names:
  - {format: legacy, op: reduce_prod}

macros:
  complex_product_along:
    summary: Multiplies complex values along one axis, which it keeps.
    params: [z, axis]
    targets: [Gather-8, Pad-12]
    let:                                # with a 1, so that an empty axis has a product too
      padded: >-
        Pad(z, [0] * z.rank, [int(i == axis) for i in range(z.rank)], 1.0, pad_mode='constant')
    rules:
      general:
        result: Gather(scan([padded], 'product', axis, True)[0], [0], axis)

rules:
  complex:
    when: x.dtype in [c64, c128]
    let:
      products: 'fold(lambda part, at: complex_product_along(part, at), axes, source)'
    out: laid_out(products if keep else Squeeze(products, axes), layout)
  real:
    let:
      count: reduced_count(source, axes)
    out: laid_out(if_empty(count, 1, ReduceProd(source, axes, keep_dims=keep)), layout)

tests:
  call: paddle.prod(x, axis, keepdim)
  draw: {x: [-2, 2]}
  examples:
    empty-along-fed-axes:
      {x: [2, 3, 0], axis: [-1, 0], dtypes: [i32, f32], fed: {axis: [tensor]}, formats: [pir]}
    zero-d: {x: [], vary: {axis: [[], [-1]]}, fed: {axis: []}}
    reduce-all-beats-the-axes:
      call: legacy_op('reduce_prod', 'Out', X=x, dim=[1], keep_dim=keepdim, reduce_all=True)
      formats: [legacy]
    one-element:                        # releases before 2.5 had no 0-D results
      release: '2.4'
      attrs: {dim: [0], reduce_all: true}
      x: {values: [2.0, 3.0]}
      expect: {out: [6]}
    large: {x: {values: [4099, -4099, 3], dtype: i64}}
    integers-in-batches: {call: 'paddle.prod(x, 1) * 3', x: [2, 3, 4], dtypes: [i32]}
    empty: {x: [2, 0, 3], vary: {axis: [[0], [1]]}, formats: [pir]}
    complex:
      call: paddle.as_real(paddle.prod(paddle.complex(x, 1 - x), axis, keepdim))
      formats: [pir]
      x: [2, 4, 3]
      axis: [0, 2]
      fed: {axis: [tensor]}
      draw: {x: unit}
