version: 2
op: identity_loss
summary: Marks a tensor as the loss, and takes its sum (0) or mean (1), or leaves it (2).

inputs:
  x: {dtypes: [f32, f64]}
attrs:
  reduction: {type: int, default: 1, only: [0, 1, 2]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: reduced_loss(x, ['sum', 'mean', 'none'][reduction], recorded_rank(out))

tests:
  call: paddle.incubate.identity_loss(x, reduction)
  vary:
    x: [[], [5], [2, 3, 4]]
