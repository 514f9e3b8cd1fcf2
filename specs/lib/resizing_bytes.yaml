version: 2
# Paddle cuts a blend of bytes to a whole number, so that one of 255s may be 254. To agree with it,
# these round where it does and in its order. A `max` after a product keeps that from being fused
# with a sum.
macros:
  byte_steps:
    summary: The distance between samples, which is 0 where there is only one, unless `keeps_step`.
    params: [x, counts, scales, align_corners, keeps_step]
    let:
      steps: sampling_steps(x.shape[2:], counts, scales, align_corners)
    rules:
      general:
        result: >-
          steps if keeps_step else [select(count > 1, step, 0) for count, step in zip(counts, steps)]

  byte_samples:
    summary: Where the samples lie along each axis, from the centres of pixels if `centred`.
    params: [counts, steps, centred]
    let:
      shift: 0.5 if centred else 0
    rules:
      general:
        result: >-
          [max(max((count_up(count, f32) + shift) * step, 0) - shift, 0)
          for count, step in zip(counts, steps)]

  unrounded_samples:
    summary: >-
      Centred samples as f64 would have them, each as a whole number and a small rest. The factors
      are cut into parts of 12 binary digits, whose products are exact.
    params: [count, step]
    targets: [Floor-1]
    let:
      centres: count_up(count, f32) + 0.5
      far: Floor(centres / 2048) * 2048
      near: centres - far
      spread: step * 4096 + step
      coarse: spread - (spread - step)
      fine: step - coarse
      whole: Floor(centres * step)
    rules:
      general:
        result: '[whole, far * coarse - whole + near * coarse + far * fine - 0.5 + near * fine]'

  blend_bytes:
    summary: Blends the corners around each sample, of an image whose channels come first.
    params: [x, samples]
    let:
      terms: >-
        fold(lambda parts, i: sum([weighted_pair(part, 2 + i, samples[i]) for part in parts], []),
        range(len(samples)), [cast(x, f32)])
      ordered: '[terms[i] for i in [0, 2, 1, 3]] if len(samples) == 2 else terms'
    rules:
      general:
        result: cast(cast(sum(ordered[1:], ordered[0]), i32), u8)

  weighted_pair:
    summary: The two neighbours of each sample along an axis, times their weights.
    params: [x, axis, samples]
    targets: [Floor-1, Gather-8]
    let:
      below: Floor(samples)
      places: '[min(cast(below, i64) + offset, x.shape[axis] - 1) for offset in [0, 1]]'
      weights: '[1 - (samples - below), samples - below]'
    rules:
      general:
        result: >-
          [max(Gather(x, place, axis) * laid_along(weight, axis, x.rank), 0)
          for place, weight in zip(places, weights)]
