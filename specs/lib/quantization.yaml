version: 2
# Quantization is computed in floating point, as Paddle computes it. With the `int8` option it is
# FakeQuantize, which lets the CPU plugin run convolutions and products in int8. Those saturate on
# CPUs without VNNI, and FakeQuantize rounds ties its own way.
macros:
  grid_steps:
    summary: >-
      Rounds to whole steps, of which `top` reach `scale`. With `round_type` 0, ties go to even and
      there is one more step below zero; with 1, ties go away from zero.
    params: [x, scale, top, round_type]
    targets: [Clamp-1, Round-5]
    let:
      span: cast(scale, x.dtype)
      vanishing: span <= 1e-30
    rules:
      int8:
        when: option('int8') and top == 127
        let:
          steps: byte_grid(x, span / top, 1, round_type)
        result: steps if known(x) else cast(cast(steps, i8), x.dtype)     # as the plugin expects
      ties_to_even:
        when: round_type == 0
        let:
          density: top * (1 / select(vanishing, span + 1e-6, span))
          steps: x * density
        result: Round(Clamp(steps, min=-1.0 - top, max=1.0 * top), mode='half_to_even')
      ties_away:
        let:
          density: select(vanishing, 0, top * (1 / span))
          steps: x * density
        result: Round(Clamp(steps, min=-1.0 * top, max=1.0 * top), mode='half_away_from_zero')

  on_grid:
    summary: Rounds to the grid of `bit_length` bits. Gives the steps, or the values they stand for.
    params: [x, scale, bit_length, round_type, as_values]
    let:
      top: 2 ** (bit_length - 1) - 1
      step: cast(scale, x.dtype) / top
    rules:
      steps:
        when: not as_values
        result: grid_steps(x, scale, top, round_type)
      int8:
        when: option('int8') and top == 127
        result: byte_grid(x, step, step, round_type)
      values:
        result: grid_steps(x, scale, top, round_type) * step

  byte_grid:
    summary: Rounds to the multiples of `step` that a byte can count, and gives as many of `unit`.
    params: [x, step, unit, round_type]
    targets: [FakeQuantize-1]
    let:
      bottom: -128 if round_type == 0 else -127
      size: cast(unit, x.dtype)
      grid: max(step, 1e-36)            # pruned channels have denormal scales, which give NaN
    rules:
      general:
        result: >-
          FakeQuantize(x, grid * bottom, grid * 127, size * bottom, size * 127, levels=128 - bottom)

  scale_against:
    summary: Shapes a scale to broadcast along `axis` of `x`, or over all of it if that is negative.
    params: [scale, x, axis]
    targets: [Reshape-1]
    rules:
      general:
        result: >-
          Reshape(scale, [] if axis < 0 else channel_vector_shape(x, axis))

signatures:
  linear_quantization:
    summary: One half of a pair that quantizes a tensor and restores it.
    inputs:
      x: {dtypes: [f32, f16]}
      scale: {dtypes: [f32, f64, f16]}
      zero_point: {dtypes: any, optional: true, ignore: Paddle's kernels never read it.}
      in_accum: {dtypes: [f32, f16], optional: true, ignore: Concerns only training.}
      in_state: {dtypes: [f32, f16], optional: true, ignore: Concerns only training.}
    attrs:
      quant_axis: {type: int, default: 0}
      bit_length: {type: int, default: 8}
      qmin: {type: int, optional: true, ignore: Paddle's kernels derive it from `qmax`.}
      qmax: {type: int, optional: true}   # since 3.0
      only_observer: {type: bool, default: false}
      moving_rate: {type: float, default: 0.9, ignore: Concerns only training.}
    let:
      top: 2 ** (bit_length - 1) - 1 if qmax is None else qmax
      span: scale_against(scale, x, quant_axis)
