# Quantization is computed in floating point, as Paddle computes it. FakeQuantize would let the CPU
# plugin run convolutions in int8, but on CPUs without VNNI those saturate and change the result.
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
      ties_to_even:
        when: round_type == 0
        let:
          density: top * (1 / select(vanishing, span + 1e-6, span))
        result: Round(Clamp(x * density, min=-1.0 - top, max=1.0 * top), mode='half_to_even')
      ties_away:
        let:
          density: select(vanishing, 0, top * (1 / span))
        result: Round(Clamp(x * density, min=-1.0 * top, max=1.0 * top), mode='half_away_from_zero')

  on_grid:
    summary: Rounds to the grid of `bit_length` bits. Gives the steps, or the values they stand for.
    params: [x, scale, bit_length, round_type, as_values]
    let:
      top: 2 ** (bit_length - 1) - 1
      steps: grid_steps(x, scale, top, round_type)
    rules:
      general:
        result: steps * (cast(scale, x.dtype) / top) if as_values else steps

  scale_against:
    summary: Shapes a scale to broadcast along `axis` of `x`, or over all of it if that is negative.
    params: [scale, x, axis]
    targets: [Reshape-1]
    rules:
      general:
        result: >-
          Reshape(scale, [] if axis < 0 else channel_vector_shape(x, axis), special_zero=False)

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
