version: 2
op: prod
summary: Multiplies the elements along some axes.
extends: reduction

inputs:
  x: {dtypes: [i32, i64, f16, bf16, f32, f64, c64, c128]}

names:
  - {format: legacy, op: reduce_prod}

macros:
  complex_product_along:
    summary: Multiplies the parts of a complex tensor along one axis, which it keeps.
    params: [parts, axis]
    targets: [Gather-8, Pad-12]
    let:
      ends: '[int(at == axis) for at in range(parts[0].rank)]'
      padded: >-                        # with a 1, so that an empty axis has a product too
        [Pad(part, [0] * part.rank, ends, const(value, part.dtype), pad_mode='constant')
        for part, value in zip(parts, [1, 0])]
    rules:
      general:
        result: "[Gather(part, [0], axis) for part in scan(padded, 'product', axis, True)]"

let:
  source, axes, keep, layout: >-
    reduction_plan(x.real if x.dtype in [c64, c128] else x, [] if reduce_all else axis,
    keepdim, recorded_rank(out))

rules:
  complex:
    when: x.dtype in [c64, c128]
    let:
      imag: reduction_plan(x.imag, [] if reduce_all else axis, keepdim, recorded_rank(out))[0]
      products: 'fold(lambda parts, at: complex_product_along(parts, at), axes, [source, imag])'
      parts: '[laid_out(sum_over(part, axes, keep), layout) for part in products]'
    out: complex(parts[0], parts[1])
  real:
    let:
      count: reduced_count(source, axes)
    out: laid_out(if_empty(count, 1, reduced('prod', source, axes, keep)), layout)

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
