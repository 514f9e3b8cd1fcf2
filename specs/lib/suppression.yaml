version: 2
# Greedy non-maximum suppression. Its operands are f32, in one of two layouts:
#   boxes [images, boxes, 4] that all classes share, scores [images, classes, boxes], no counts;
#   boxes [rows, classes, 4], scores [rows, classes], and the count of rows for each image.
# `suppress_by_loop` also takes polygons, as the x and y of each corner in turn.
# `options` has `pixel`, `background`, `min_score`, `max_overlap`, `eta`, and the limits
# `candidates` (for each class) and `kept` (for each image), which are -1 for none.
# The results are rows of class, score and box, ordered by image, class and falling score; the
# place of each row's box among all boxes; and the count of rows for each image.
macros:
  suppress:
    summary: >-
      Suppresses by MulticlassNms, unless `doubtful` says at run time that it could measure an
      overlap differently from Paddle.
    params: [boxes, scores, counts, doubtful, options]
    rules:
      # MulticlassNms cannot lower a threshold that was moved to make its comparison strict.
      adaptive:
        when: options['eta'] < 1 and options['max_overlap'] > 0.5
        result: suppress_by_loop(boxes, scores, counts, options)
      degenerate:
        when: options['max_overlap'] <= 0 or options['candidates'] == 0 or options['kept'] == 0
        result: suppress_by_loop(boxes, scores, counts, options)
      general:
        result: >-
          branch(doubtful,
          lambda: suppress_by_loop(boxes, scores, counts, options),
          lambda: suppress_natively(boxes, scores, counts, options))

  thin_side:
    summary: >-
      The sum of two boxes' sides from which MulticlassNms and Paddle agree on them. Only Paddle
      lets boxes without area suppress each other, and only MulticlassNms lets boxes of pixels
      overlap across a gap of less than one, by at most 1 / (sum + 1).
    params: [options]
    rules:
      pixels:
        when: options['pixel'] and options['max_overlap'] > 0
        result: max(1 / options['max_overlap'] - 1, 0)
      continuous:
        result: 0

  has_thin_candidate:
    summary: >-
      Whether there are no boxes, or a box that scores enough is too thin for MulticlassNms. One
      that is inside out by more than any box spans meets none, by either measure.
    params: [boxes, scores, options]
    targets: [LogicalNot-1, ReduceLogicalOr-1, ReduceMax-1, ReduceMin-1]
    let:
      best: ReduceMax(scores, [1], keep_dims=False) if scores.rank == 3 else scores
      sides: box_sides(boxes, 0)
      shortest: ReduceMin(sides, [2], keep_dims=False)
      alone: shortest + ReduceMax(sides, [0, 1, 2], keep_dims=False) < -2 * options['pixel']
      thin: >-
        LogicalNot((shortest > thin_side(options) / 2) | alone) & (best > options['min_score'])
    rules:
      no_boxes:
        when: known(scores.size) and scores.size == 0
        result: True
      general:
        let:
          any_thin: ReduceLogicalOr(thin, [0, 1], keep_dims=False)
        result: any_thin if known(scores.size) else any_thin | (scores.size == 0)

  next_above:
    summary: A number that rounds to the next f32 above `value`, which turns >= into >.
    params: [value]
    rules:
      general:
        result: value + max(abs(value) * 1.25 * 2 ** -24, 1.2e-38)

  suppress_natively:
    summary: Suppresses by MulticlassNms.
    params: [boxes, scores, counts, options]
    targets: [MulticlassNms-9, Transpose-1]
    let:
      operands: >-
        [boxes, scores] if counts is None
        else [Transpose(boxes, [1, 0, 2]), Transpose(scores, [1, 0]), counts]
      iou, score: "[next_above(options[key]) for key in ['max_overlap', 'min_score']]"
      top, kept, skip, pixel: >-
        [options[key] for key in ['candidates', 'kept', 'background', 'pixel']]
    rules:
      general:
        result: >-
          MulticlassNms(*operands, sort_result_type='classid', output_type=i32, iou_threshold=iou,
          score_threshold=score, nms_top_k=top, keep_top_k=kept, background_class=skip,
          normalized=not pixel)

  suppress_by_loop:
    summary: Suppresses with Paddle's own measure of overlap, in all images and classes at once.
    params: [boxes, scores, counts, options]
    targets: [Concat-1, Gather-8, GatherND-8, NonZero-3, Pad-12, ReduceLogicalOr-1, ReduceMax-1,
              ReduceSum-1, Reshape-1, TopK-11, Transpose-1]
    let:
      grid, first_box, stride: score_grid(scores, counts)
      eligible: >-
        (grid > options['min_score'])
        & (count_up(grid.shape[1], i32) != options['background'])[:, None]
      most: int(ReduceMax(ReduceSum(cast(eligible, i32), [2]), [0, 1]))
      depth: most if options['candidates'] < 0 else min(most, options['candidates'])
      # A stable TopK makes one pass for each result, so it gets only boxes that some class takes.
      taken: ReduceLogicalOr(eligible, [0, 1]) | (count_up(grid.shape[2], i32) == 0)
      columns: NonZero(taken, output_type=i32)[0]
      best, order: >-
        TopK(Gather(select(eligible, grid, -INF), columns, 2), max(depth, 1), axis=2, mode='max',
        sort='value', index_element_type=i32, stable=True)
      index: first_box + Gather(columns, order, 0) * stride
      table: Pad(Reshape(boxes, [-1, boxes.shape[2]]), [0, 0], [1, 0], pad_mode='constant')
      turns: count_up(max(depth, 1), f32)
      waiting: (best > options['min_score']) & (turns < depth)
      gathered: Gather(table, min(index, boxes.size // boxes.shape[2]), 0)
      ranked: gathered if boxes.shape[2] <= 8 else uncrossed_polygons(gathered, waiting)
      survivors: best_survivors(best, greedy_survivors(ranked, waiting, turns, options), options)
      chosen: Transpose(NonZero(survivors, output_type=i32), [1, 0])
      rows: >-
        Concat(cast(chosen[:, 1:2], f32), GatherND(best[..., None], chosen, batch_dims=0),
        GatherND(ranked, chosen, batch_dims=0), axis=1)
    rules:
      general:
        result: >-
          [rows, GatherND(index[..., None], chosen, batch_dims=0),
          ReduceSum(cast(survivors, i32), [1, 2], keep_dims=False)]

  score_grid:
    summary: >-
      The scores as [images, classes, boxes], filled up with minus infinity to at least one box;
      and among all boxes, the place of each class's first and the distance to its next.
    params: [scores, counts]
    targets: [Gather-8, Pad-12, ReduceMax-1, Transpose-1]
    rules:
      shared_boxes:
        when: counts is None
        result: >-
          [Pad(scores, [0, 0, 0], [0, 0, 1], -INF, pad_mode='constant'),
          (count_up(scores.shape[0], i32) * scores.shape[2])[:, None, None], 1]
      boxes_by_class:
        let:
          total, classes: scores.shape
          starts: rows_before(counts)[:, None]
          within: count_up(int(ReduceMax(counts, [0], keep_dims=False)) + 1, i32)
          rows: select(within < counts[:, None], starts + within, total)
          padded: Pad(scores, [0, 0], [1, 0], -INF, pad_mode='constant')
        result: >-
          [Transpose(Gather(padded, rows, 0), [0, 2, 1]),
          (starts * classes + count_up(classes, i32))[..., None], classes]

  greedy_survivors:
    summary: Which of the waiting boxes, ranked along axis 2, no better survivor overlaps too much.
    params: [ranked, waiting, turns, options]
    targets: [ReduceLogicalOr-1]
    let:
      nothing: cast(waiting, f32) * 0
      start: "[waiting, nothing > 0, nothing - 1e30, const(options['max_overlap'], f32)]"
      _, survivors, _, _: >-
        loop(lambda _, state: greedy_step(ranked, turns, state, options),
        options['kept'] if options['kept'] >= 0 else None, start,
        lambda state: ReduceLogicalOr(state[0], [0, 1, 2], keep_dims=False))
    rules:
      general:
        result: survivors

  greedy_step:
    summary: Keeps the first waiting box of each class, and drops those that then overlap too much.
    params: [ranked, turns, state, options]
    targets: [Gather-8, ReduceMin-1]
    let:
      waiting, survivors, worst, limit: state
      first: ReduceMin(select(waiting, turns, turns.shape[0] - 1), [2], keep_dims=True)
      kept: Gather(ranked, cast(first, i32), 2, batch_dims=2)
      overlap: >-
        box_overlap(ranked, kept, options['pixel']) if ranked.shape[3] == 4
        else polygon_overlaps(ranked, cast(first, i32), waiting, turns == first)
      worse: max(worst, select(overlap != overlap, 1e30, overlap))
      lowered: select(limit > 0.5, limit * min(options['eta'], 1), limit)
    rules:
      general:
        result: >-
          [waiting & (turns > first) & (worse <= lowered),
          survivors | (waiting & (turns == first)), worse, lowered]

  box_overlap:
    summary: Intersection over union, which is NaN for boxes without area that touch.
    params: [first, second, pixel]
    targets: [ReduceMin-1]
    let:
      sides: shared_sides(first, second)
      shared: (sides[..., 0] + pixel) * (sides[..., 1] + pixel)
      union: box_area(first, pixel) + box_area(second, pixel) - shared
      leeway: min(first[..., 2:] - second[..., :2], second[..., 2:] - first[..., :2])
      apart: ReduceMin(leeway, [-1], keep_dims=False) < 0
    rules:
      general:
        result: select(apart, 0, true_quotient(shared, union))

  best_survivors:
    summary: Limits the survivors of each image to those that score best over all classes.
    params: [scores, survivors, options]
    targets: [Reshape-1, ScatterElementsUpdate-12, TopK-11]
    rules:
      unlimited:
        when: options['kept'] <= 0    # at 0, none survived
        result: survivors
      limited:
        let:
          flat: Reshape(select(survivors, scores, -INF), [0, -1], special_zero=True)
          _, order: >-
            TopK(flat, min(options['kept'], flat.shape[1]), axis=1, mode='max', sort='value',
            index_element_type=i32, stable=True)
          marked: ScatterElementsUpdate(flat, order, cast(order, f32) - INF, 1, reduction='none')
        result: survivors & Reshape(marked != flat, scores.shape)
