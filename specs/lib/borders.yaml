version: 2
macros:
  with_border:
    summary: Pads the given axes. A negative amount crops.
    params: [x, axes, begins, ends, mode, value]
    targets: [Pad-12, Gather-8]
    let:
      before, after: >-
        [[0] * axes[0] + amounts + [0] * (x.rank - 1 - axes[-1]) for amounts in [begins, ends]]
      padded_axes: >-
        [axis for axis in axes
        if not (known([before[axis], after[axis]]) and before[axis] == 0 and after[axis] == 0)]
    rules:
      constant:
        when: mode == 'constant'
        result: Pad(x, before, after, const(value, x.dtype), pad_mode='constant')
      native:
        when: mode != 'circular' and known(begins + ends) and min(begins + ends) >= 0
        result: Pad(x, before, after, pad_mode='reflect' if mode == 'reflect' else 'edge')
      gathered:
        result: >-
          fold(lambda image, axis: Gather(image,
          border_sources(x.shape[axis], before[axis], after[axis], mode), axis), padded_axes, x)

  border_sources:
    summary: The element that each place of a padded axis copies.
    params: [size, before, after, mode]
    let:
      at: count_up(before + size + after, i64) - before
    rules:
      circular:
        when: mode == 'circular'
        result: at % size
      reflect:
        when: mode == 'reflect'
        result: min(abs(at), 2 * (size - 1) - abs(at))
      replicate:
        result: min(max(at, 0), size - 1)
