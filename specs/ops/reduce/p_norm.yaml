version: 2
op: p_norm
summary: The vector norm of any order along one axis, or of the whole tensor.
extends: unary
limits:
  - >-
    For an infinite order Paddle forgets the elements before a NaN, and gives NaN if it stands last.
    Here the result can be the extreme of all the numbers.

inputs:
  x: {dtypes: [f16, bf16, f32, f64]}
attrs:
  porder: {type: float, default: 2.0}
  axis: {type: int, default: -1}
  epsilon: {type: float, default: 1e-12, ignore: Concerns only gradients.}
  keepdim: {type: bool, default: false}
  asvector: {type: bool, default: false}

let:
  source, axes, keep, layout: >-
    reduction_plan(x, [] if asvector else [axis], keepdim, recorded_rank(out))

rules:
  general:
    out: laid_out(norm_over(source, porder, axes, keep), layout)

tests:
  call:
    pir: paddle._C_ops.p_norm(x, porder, axis, 0.5, keepdim, asvector)
    legacy: >-
      legacy_op('p_norm', 'Out', X=x, porder=porder, axis=axis, epsilon=0.5, keepdim=keepdim,
      asvector=asvector)
  dtypes: [f32, f64]
  draw: {x: halves}
  vary:
    x: [[5], [2, 3, 4]]
    porder: [2.0, 1.0, 0.0, .inf, -.inf, 3.0, 0.5, -1.5]
    axis: [0, -1]
  examples:
    zero-d:                             # Paddle's kernel gives 0 for some of these
      formats: [pir]
      x: {values: -1.5}
      expect: {out: 1.5}
    orders: {x: [3, 9], axis: 1, vary: {porder: [2.0, 1.0, 0.0, .inf, -.inf, 3.0, 0.5, -1.5]}}
    normalize: {call: 'F.normalize(x, axis=1, epsilon=0.5)', x: [9, 2], draw: {x: [-0.6, 0.6]}}
    infinities: {x: {values: [.inf, -.inf]}, vary: {porder: [2.0, .inf, -.inf]}}
    leading-nan: {x: {values: [.nan, 1.0, 2.0]}, vary: {porder: [.inf, -.inf]}}
    empty: {x: [2, 0], axis: 1, vary: {porder: [2.0, .inf, -1.0]}, formats: [pir]}
    one-element:                        # releases before 2.5 had no 0-D results
      release: '2.4'
      attrs: {asvector: true}
      x: {values: [3.0, 4.0]}
      expect: {out: [5]}
