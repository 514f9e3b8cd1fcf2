version: 2
# Shared by the operators on images of one to three dimensions.
macros:
  from_layout:
    summary: Moves the channels to axis 1, where OpenVINO's image operations have them.
    params: [x, data_format]
    targets: [Transpose-1]
    rules:
      channels_last:
        when: data_format in ['NHWC', 'NDHWC']
        result: Transpose(x, [0, x.rank - 1, *range(1, x.rank - 1)])
      channels_first:
        result: x

  to_layout:
    summary: Moves the channels from axis 1 to where the file has them.
    params: [x, data_format]
    targets: [Transpose-1]
    rules:
      channels_last:
        when: data_format in ['NHWC', 'NDHWC']
        result: Transpose(x, [0, *range(2, x.rank), 1])
      channels_first:
        result: x

  image_axes:
    summary: The axes that are neither batch nor channels.
    params: [x, data_format]
    rules:
      general:
        result: range(1, x.rank - 1) if data_format in ['NHWC', 'NDHWC'] else range(2, x.rank)

  window_padding:
    summary: The padding before and after each axis, under a window that slides.
    params: [sizes, kernel, strides, paddings, algorithm]
    rules:
      same:
        when: algorithm == 'SAME'
        let:
          totals: >-
            [k - 1 if stride == 1 else max(k - 1 - (size - 1) % stride, 0)
            for size, k, stride in zip(sizes, kernel, strides)]
        result: '[[total // 2 for total in totals], [(total + 1) // 2 for total in totals]]'
      valid:
        when: algorithm == 'VALID'
        result: '[[0] * len(sizes)] * 2'
      even:
        when: len(paddings) == len(sizes)
        result: '[paddings, paddings]'
      uneven:
        result: '[paddings[::2], paddings[1::2]]'

  window_count:
    summary: >-
      How many windows Paddle takes, where the first leaves `room` elements over. Its division
      rounds toward zero, so a first window that sticks out by less than a stride counts.
    params: [room, stride]
    rules:
      general:
        result: select(room > -stride, max(room, 0) // stride + 1, 0)

  with_pixels:
    summary: Fails on an image that is empty along one of these axes, since no window can read it.
    params: [x, axes]
    rules:
      general:
        result: require([x.shape[2 + i] > 0 for i in axes], x, 'its image is empty')

  windows_along:
    summary: >-
      Replaces an axis by two: the windows from `starts` to `stops`, and the elements of each.
      Short windows are made up with `fill`. Also gives the elements' positions.
    params: [x, axis, starts, stops, fill]
    targets: [Gather-8, ReduceMax-1, Unsqueeze-1]
    let:
      width: max(int(ReduceMax(stops - starts, [0], keep_dims=False)), 1)
      positions: starts[:, None] + count_up(width, i64)
      elements: Gather(x, min(positions, x.shape[axis] - 1), axis)
      inside: Unsqueeze(positions < stops[:, None], range(2, x.rank + 1 - axis))
    rules:
      general:
        result: '[select(inside, elements, fill), positions]'
