"""Generated from lib/suppression.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, boxes, image_rows, polygons

Concat = b.Operation("Concat", 1)
Gather = b.Operation("Gather", 8)
GatherND = b.Operation("GatherND", 8)
LogicalNot = b.Operation("LogicalNot", 1)
MulticlassNms = b.Operation("MulticlassNms", 9)
NonZero = b.Operation("NonZero", 3)
Pad = b.Operation("Pad", 12)
ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
ReduceMax = b.Operation("ReduceMax", 1)
ReduceMin = b.Operation("ReduceMin", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)
ScatterElementsUpdate = b.Operation("ScatterElementsUpdate", 12)
TopK = b.Operation("TopK", 11)
Transpose = b.Operation("Transpose", 1)


def suppress(
    _boxes: b.Value, scores: b.Value, counts: b.Value, doubtful: b.Value, options: b.Value
) -> b.Value:
    """Suppresses by MulticlassNms, unless `doubtful` says at run time that it could measure an
    overlap differently from Paddle.
    """
    if options["eta"] < 1 and options["max_overlap"] > 0.5:
        b.rule("suppress()/adaptive")
        return suppress_by_loop(_boxes, scores, counts, options)

    if options["max_overlap"] <= 0 or options["candidates"] == 0 or options["kept"] == 0:
        b.rule("suppress()/degenerate")
        return suppress_by_loop(_boxes, scores, counts, options)

    b.rule("suppress()/general")
    return b.branch(
        doubtful,
        lambda: suppress_by_loop(_boxes, scores, counts, options),
        lambda: suppress_natively(_boxes, scores, counts, options),
    )


def thin_side(options: b.Value) -> b.Value:
    """The sum of two boxes' sides from which MulticlassNms and Paddle agree on them. Only Paddle
    lets boxes without area suppress each other, and only MulticlassNms lets boxes of pixels
    overlap across a gap of less than one, by at most 1 / (sum + 1).
    """
    if options["pixel"] and options["max_overlap"] > 0:
        b.rule("thin_side()/pixels")
        return b.max(1 / options["max_overlap"] - 1, 0)

    b.rule("thin_side()/continuous")
    return 0


def has_thin_candidate(_boxes: b.Value, scores: b.Value, options: b.Value) -> b.Value:
    """Whether there are no boxes, or a box that scores enough is too thin for MulticlassNms. One
    that is inside out by more than any box spans meets none, by either measure.
    """
    if b.known(scores.size) and scores.size == 0:
        b.rule("has_thin_candidate()/no_boxes")
        return True

    b.rule("has_thin_candidate()/general")
    best: b.Value = ReduceMax(scores, [1], keep_dims=False) if scores.rank == 3 else scores
    sides: b.Value = boxes.box_sides(_boxes, 0)
    shortest: b.Value = ReduceMin(sides, [2], keep_dims=False)
    alone: b.Value = shortest + ReduceMax(sides, [0, 1, 2], keep_dims=False) < -2 * options["pixel"]
    thin: b.Value = LogicalNot((shortest > thin_side(options) / 2) | alone) & (
        best > options["min_score"]
    )
    any_thin: b.Value = ReduceLogicalOr(thin, [0, 1], keep_dims=False)
    return any_thin if b.known(scores.size) else any_thin | (scores.size == 0)


def next_above(value: b.Value) -> b.Value:
    """A number that rounds to the next f32 above `value`, which turns >= into >."""
    b.rule("next_above()/general")
    return value + b.max(b.abs(value) * 1.25 * 2 ** (-24), 1.2e-38)


def suppress_natively(
    _boxes: b.Value, scores: b.Value, counts: b.Value, options: b.Value
) -> b.Value:
    """Suppresses by MulticlassNms."""
    b.rule("suppress_natively()/general")
    operands: b.Value = (
        [_boxes, scores]
        if counts is None
        else [Transpose(_boxes, [1, 0, 2]), Transpose(scores, [1, 0]), counts]
    )
    iou: b.Value
    score: b.Value
    iou, score = [next_above(options[key]) for key in b.each(["max_overlap", "min_score"])]
    top: b.Value
    kept: b.Value
    skip: b.Value
    pixel: b.Value
    top, kept, skip, pixel = [
        options[key] for key in b.each(["candidates", "kept", "background", "pixel"])
    ]
    return MulticlassNms(
        *operands,
        sort_result_type="classid",
        output_type=b.i32,
        iou_threshold=iou,
        score_threshold=score,
        nms_top_k=top,
        keep_top_k=kept,
        background_class=skip,
        normalized=not pixel,
    )


def suppress_by_loop(
    _boxes: b.Value, scores: b.Value, counts: b.Value, options: b.Value
) -> b.Value:
    """Suppresses with Paddle's own measure of overlap, in all images and classes at once."""
    b.rule("suppress_by_loop()/general")
    grid: b.Value
    first_box: b.Value
    stride: b.Value
    grid, first_box, stride = score_grid(scores, counts)
    eligible: b.Value = (grid > options["min_score"]) & (
        arithmetic.count_up(grid.shape[1], b.i32) != options["background"]
    )[:, None]
    most: b.Value = b.int(ReduceMax(ReduceSum(b.cast(eligible, b.i32), [2]), [0, 1]))
    depth: b.Value = most if options["candidates"] < 0 else b.min(most, options["candidates"])
    taken: b.Value = ReduceLogicalOr(eligible, [0, 1]) | (
        arithmetic.count_up(grid.shape[2], b.i32) == 0
    )
    columns: b.Value = NonZero(taken, output_type=b.i32)[0]
    best: b.Value
    order: b.Value
    best, order = TopK(
        Gather(b.select(eligible, grid, -b.INF), columns, 2),
        b.max(depth, 1),
        axis=2,
        mode="max",
        sort="value",
        index_element_type=b.i32,
        stable=True,
    )
    index: b.Value = first_box + Gather(columns, order, 0) * stride
    table: b.Value = Pad(
        Reshape(_boxes, [-1, _boxes.shape[2]]), [0, 0], [1, 0], pad_mode="constant"
    )
    turns: b.Value = arithmetic.count_up(b.max(depth, 1), b.f32)
    waiting: b.Value = (best > options["min_score"]) & (turns < depth)
    gathered: b.Value = Gather(table, b.min(index, _boxes.size // _boxes.shape[2]), 0)
    ranked: b.Value = (
        gathered if _boxes.shape[2] <= 8 else polygons.uncrossed_polygons(gathered, waiting)
    )
    survivors: b.Value = best_survivors(
        best, greedy_survivors(ranked, waiting, turns, options), options
    )
    chosen: b.Value = Transpose(NonZero(survivors, output_type=b.i32), [1, 0])
    rows: b.Value = Concat(
        b.cast(chosen[:, 1:2], b.f32),
        GatherND(best[..., None], chosen, batch_dims=0),
        GatherND(ranked, chosen, batch_dims=0),
        axis=1,
    )
    return [
        rows,
        GatherND(index[..., None], chosen, batch_dims=0),
        ReduceSum(b.cast(survivors, b.i32), [1, 2], keep_dims=False),
    ]


def score_grid(scores: b.Value, counts: b.Value) -> b.Value:
    """The scores as [images, classes, boxes], filled up with minus infinity to at least one box;
    and among all boxes, the place of each class's first and the distance to its next.
    """
    if counts is None:
        b.rule("score_grid()/shared_boxes")
        return [
            Pad(scores, [0, 0, 0], [0, 0, 1], -b.INF, pad_mode="constant"),
            (arithmetic.count_up(scores.shape[0], b.i32) * scores.shape[2])[:, None, None],
            1,
        ]

    b.rule("score_grid()/boxes_by_class")
    total: b.Value
    classes: b.Value
    total, classes = scores.shape
    starts: b.Value = image_rows.rows_before(counts)[:, None]
    within: b.Value = arithmetic.count_up(b.int(ReduceMax(counts, [0], keep_dims=False)) + 1, b.i32)
    rows: b.Value = b.select(within < counts[:, None], starts + within, total)
    padded: b.Value = Pad(scores, [0, 0], [1, 0], -b.INF, pad_mode="constant")
    return [
        Transpose(Gather(padded, rows, 0), [0, 2, 1]),
        (starts * classes + arithmetic.count_up(classes, b.i32))[..., None],
        classes,
    ]


def greedy_survivors(
    ranked: b.Value, waiting: b.Value, turns: b.Value, options: b.Value
) -> b.Value:
    """Which of the waiting boxes, ranked along axis 2, no better survivor overlaps too much."""
    b.rule("greedy_survivors()/general")
    nothing: b.Value = b.cast(waiting, b.f32) * 0
    start: b.Value = [waiting, nothing > 0, nothing - 1e30, b.const(options["max_overlap"], b.f32)]
    survivors: b.Value
    _, survivors, _, _ = b.loop(
        lambda _, state: greedy_step(ranked, turns, state, options),
        options["kept"] if options["kept"] >= 0 else None,
        start,
        lambda state: ReduceLogicalOr(state[0], [0, 1, 2], keep_dims=False),
    )
    return survivors


def greedy_step(ranked: b.Value, turns: b.Value, state: b.Value, options: b.Value) -> b.Value:
    """Keeps the first waiting box of each class, and drops those that then overlap too much."""
    b.rule("greedy_step()/general")
    waiting: b.Value
    survivors: b.Value
    worst: b.Value
    limit: b.Value
    waiting, survivors, worst, limit = state
    first: b.Value = ReduceMin(b.select(waiting, turns, turns.shape[0] - 1), [2], keep_dims=True)
    kept: b.Value = Gather(ranked, b.cast(first, b.i32), 2, batch_dims=2)
    overlap: b.Value = (
        box_overlap(ranked, kept, options["pixel"])
        if ranked.shape[3] == 4
        else polygons.polygon_overlaps(ranked, b.cast(first, b.i32), waiting, turns == first)
    )
    worse: b.Value = b.max(worst, b.select(overlap != overlap, 1e30, overlap))
    lowered: b.Value = b.select(limit > 0.5, limit * b.min(options["eta"], 1), limit)
    return [
        waiting & (turns > first) & (worse <= lowered),
        survivors | waiting & (turns == first),
        worse,
        lowered,
    ]


def box_overlap(first: b.Value, second: b.Value, pixel: b.Value) -> b.Value:
    """Intersection over union, which is NaN for boxes without area that touch."""
    b.rule("box_overlap()/general")
    sides: b.Value = boxes.shared_sides(first, second)
    shared: b.Value = (sides[..., 0] + pixel) * (sides[..., 1] + pixel)
    union: b.Value = boxes.box_area(first, pixel) + boxes.box_area(second, pixel) - shared
    leeway: b.Value = b.min(first[..., 2:] - second[..., :2], second[..., 2:] - first[..., :2])
    apart: b.Value = ReduceMin(leeway, [-1], keep_dims=False) < 0
    return b.select(apart, 0, b.true_quotient(shared, union))


def best_survivors(scores: b.Value, survivors: b.Value, options: b.Value) -> b.Value:
    """Limits the survivors of each image to those that score best over all classes."""
    if options["kept"] <= 0:
        b.rule("best_survivors()/unlimited")
        return survivors

    b.rule("best_survivors()/limited")
    flat: b.Value = Reshape(b.select(survivors, scores, -b.INF), [0, -1], special_zero=True)
    order: b.Value
    _, order = TopK(
        flat,
        b.min(options["kept"], flat.shape[1]),
        axis=1,
        mode="max",
        sort="value",
        index_element_type=b.i32,
        stable=True,
    )
    marked: b.Value = ScatterElementsUpdate(
        flat, order, b.cast(order, b.f32) - b.INF, 1, reduction="none"
    )
    return survivors & Reshape(marked != flat, scores.shape)


FILES = ("specs/lib/suppression.yaml",)
LINES = {
    "suppress": "19 18 20 22 21 23 24 26",
    "thin_side": "38 37 39 40 41",
    "has_thin_candidate": "58 57 59 60 50 51 52 53 55 62 63",
    "next_above": "69 70",
    "suppress_natively": "84 78 80 82 86",
    "suppress_by_loop": "120 96 98 100 101 103 104 106 108 109 110 111 112 113 114 115 117 122",
    "score_grid": "133 132 135 137 139 140 141 142 143 145",
    "greedy_survivors": "160 153 154 156 161",
    "greedy_step": "177 168 169 170 172 174 175 179",
    "box_overlap": "193 187 188 189 190 191 194",
    "best_survivors": "202 201 203 204 206 208 210 211",
}
