version: 2
op: dirichlet
summary: Draws shares that add up to 1 along the last axis, from Dirichlet distributions.

inputs:
  alpha: {dtypes: [f32, f64]}
outputs:
  out: {dtype: alpha.dtype}

names:
  - {format: pir}
  - {format: legacy, alpha: Alpha, out: Out}

rules:
  general:
    out: cast(softmax_along(random_log_gamma(cast(alpha, f32)), -1), alpha.dtype)

tests:
  call:
    pir: paddle._C_ops.dirichlet(alpha)
    legacy: legacy_op('dirichlet', 'Out', Alpha=alpha)
  random: true
  draw: {alpha: [0.5, 3]}
  vary: {alpha: [[1500, 3]]}
