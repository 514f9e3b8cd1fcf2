version: 2
# Detectors stack the rows of all images in one tensor, and say how many belong to each image:
# in a tensor of counts, or in Paddle 1 as the LoD of the rows.
macros:
  rows_per_image:
    summary: The counts if they are given, and otherwise the LoD of the rows.
    params: [rows, counts]
    rules:
      given:
        when: counts is not None
        result: cast(counts, i32)
      lod:
        when: rows.lengths is not None
        result: cast(rows.lengths, i32)
      unknown:
        refuse: nothing says how many of its rows belong to each image

  rows_before:
    summary: How many rows precede those of each image.
    params: [counts]
    targets: [CumSum-3]
    rules:
      general:
        result: CumSum(counts, 0, exclusive=True)

  image_of_rows:
    summary: The image that each of `total` rows belongs to.
    params: [counts, total]
    targets: [Bucketize-3, CumSum-3]
    rules:
      general:
        result: >-
          Bucketize(count_up(total, i32), CumSum(counts, 0), output_type=i32,
          with_right_bound=False)

  count_by_image:
    summary: How often each of `total` images occurs in `images`.
    params: [images, total]
    targets: [ReduceSum-1]
    rules:
      general:
        result: ReduceSum(cast(count_up(total, i32)[:, None] == images, i32), [1], keep_dims=False)

  lowest_places:
    summary: The places of the `count` lowest keys, in order, and the earlier first among equals.
    params: [keys, count]
    targets: [TopK-11]
    rules:
      general:
        result: >-
          TopK(keys, min(count, keys.shape[0]), axis=0, mode='min', sort='value',
          index_element_type=i32, stable=True)[1]
