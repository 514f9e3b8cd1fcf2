version: 2
rewrite: gated_residual
summary: A residual around a squeeze-and-excitation gate takes one pass over the image, not two.

match: x + x * gate
when:
  - x.dtype == f32 and not known(gate)
  - gate.shape[2:] == [1, 1]
to: x * (gate + 1)
gives_up: The order of rounding. An infinity under a gate of 0 stays one, where Paddle makes NaN.

tests:
  inputs: {x: [2, 3, 4, 5], small: [2, 3, 2, 2]}
  weights: {scale: [1, 3, 1, 1]}
  dynamic: {x: [0, 2, 3]}
  fires:
    residual-first: x + x * F.sigmoid(x.mean([2, 3], keepdim=True))
    residual-last: F.sigmoid(x.mean([2, 3], keepdim=True)) * x + x
  misses:
    other-image: x + (x - 1) * F.sigmoid(x.mean([2, 3], keepdim=True))
    gate-for-pixels: x + x * F.sigmoid(x)
    gate-for-few-pixels: small + small * F.sigmoid(small)
    fixed-gate: x + x * scale
