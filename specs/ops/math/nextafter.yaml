version: 2
op: nextafter
summary: The next f32 after each element, in the direction of its counterpart.
extends: binary

inputs:                                 # the CPU plugin cannot hold the neighbours of an f64
  x: {dtypes: [f32]}
  y: {dtypes: [f32]}

names:
  - {format: legacy, x: x, y: y, out: out}

# OpenVINO cannot reinterpret bits. A step of a little over half a unit in the last place rounds to
# a whole one. Tiny values are scaled up meanwhile, so that the step itself is not rounded.
let:
  lift: 2.0 ** 64
  is_tiny: abs(left) < 1 / lift
  raised: left * select(is_tiny, lift, const(1, f32))
  direction: select(right > left, const(1, f32), -1)
  step: max(abs(raised) * (2.0 ** -24 + 2.0 ** -47), 2.0 ** -149 * lift * cast(is_tiny, f32))
  moved: (raised + direction * step) * select(is_tiny, 1 / lift, const(1, f32))
  neighbour: select(abs(left) == INF, direction * -3.4028234663852886e38, moved)

rules:
  general:
    out: select((left == right) | (right != right), right, neighbour)

tests:
  call: (paddle.nextafter(x, y) - x) * 2.0 ** 24    # magnified, or any result would pass
  dtypes: [f32]
  vary: {y: [[], [4], [2, 3, 4]]}
  where: x == y                         # 2.6 does not broadcast
  examples:
    powers-of-two:
      formats: [pir]
      x: {values: [[1.0], [-2.0], [1.9999999], [1.0000001], [3e20]]}
      y: {values: [.inf, -.inf, 1.0]}
    tiny:
      formats: [pir]
      call: (paddle.nextafter(x, y) - x) * factor * factor
      x: {values: [[0.0], [1e-45], [-1e-40], [1.1754944e-38], [2.3509887e-38], [1e-35], [1e-25]]}
      y: {values: [1.0, -1.0]}
      factor: {values: 1e23}
    special:
      call: paddle.nextafter(x, y)
      formats: [pir]
      x: [8, 1]
      y: [8]
      draw: {x: special, y: special}
    f64: {call: 'paddle.nextafter(x, y)', dtypes: [f64], refused: takes f32}
