"""Generated from loss/warprnnt.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, losses, matrices

Broadcast = b.Operation("Broadcast", 3)
GatherElements = b.Operation("GatherElements", 6)
ReduceSum = b.Operation("ReduceSum", 1)


def translate(
    input: b.Tensor, label: b.Tensor, input_lengths: b.Tensor, label_lengths: b.Tensor, blank: int
) -> list[b.Value]:
    """The transducer loss of log-probabilities, [batch, time, labels so far, class]."""
    b.rule("warprnnt/general")
    durations: b.Value = b.cast(input_lengths, b.i64)[:, None]
    counts: b.Value = b.cast(label_lengths, b.i64)[:, None]
    waits: b.Value = matrices.transposed(input[..., blank])
    is_next: b.Value = (
        arithmetic.count_up(input.shape[3], b.i64)
        == losses.with_spare_column(label)[:, None, :, None]
    )
    emits: b.Value = matrices.transposed(
        ReduceSum(b.select(is_next, input, 0), [3], keep_dims=False)
    )
    start: b.Value = Broadcast(
        b.cast(b.select(arithmetic.count_up(input.shape[2], b.i64) == 0, 0.0, -1e30), input.dtype),
        waits.shape[:2],
    )
    reached: b.Value = b.loop(
        lambda total, state: b.select(
            durations + counts > total,
            transducer_step(state, total, waits, emits, durations),
            state,
        ),
        input.shape[1] + input.shape[2] - 1,
        start,
    )
    return [-losses.taken_by_row(reached, counts)[:, 0]]


def output_dtypes(
    input: b.Tensor, label: b.Tensor, input_lengths: b.Tensor, label_lengths: b.Tensor, blank: int
) -> list[b.DType]:
    return [input.dtype]


def transducer_step(
    reached: b.Value, total: b.Value, waits: b.Value, emits: b.Value, durations: b.Value
) -> b.Value:
    """From the cells whose time and label count add up to `total`, to those one step on. The
    scores are [batch, labels so far, time].
    """
    b.rule("warprnnt.transducer_step()/general")
    times: b.Value = total - matrices.column_numbers(reached)
    inside: b.Value = (times >= 0) & (times < durations)
    cells: b.Value = b.select(inside, times, 0)[..., None]
    waited: b.Value = b.select(
        inside, reached + GatherElements(waits, cells, axis=2)[..., 0], -1e30
    )
    emitted: b.Value = b.select(
        inside, reached + GatherElements(emits, cells, axis=2)[..., 0], -1e30
    )
    return losses.log_of_sum([b.max(waited, -1e30), losses.moved_along(emitted, 1, -1e30)])


TRANSLATOR = b.Translator(
    op="warprnnt",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.i32,)),
        "input_lengths": b.Parameter(type="tensor", dtypes=(b.i32,)),
        "label_lengths": b.Parameter(type="tensor", dtypes=(b.i32,)),
        "blank": b.Parameter(type="int", required=False, default=0),
        "fastemit_lambda": b.Parameter(type="float", required=False, default=0.0, passed=False),
    },
    outputs=("loss",),
    spellings=(
        b.Spelling(
            format="pir",
            op="warprnnt",
            sources={
                "input": ("input",),
                "label": ("label",),
                "input_lengths": ("input_lengths",),
                "label_lengths": ("label_lengths",),
                "blank": ("blank",),
                "fastemit_lambda": ("fastemit_lambda",),
            },
            results={"loss": "0"},
            operands=("input", "label", "input_lengths", "label_lengths"),
        ),
        b.Spelling(
            format="legacy",
            op="warprnnt",
            sources={
                "input": ("input",),
                "label": ("label",),
                "input_lengths": ("input_lengths",),
                "label_lengths": ("label_lengths",),
                "blank": ("blank",),
                "fastemit_lambda": ("fastemit_lambda",),
            },
            results={"loss": "loss"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/warprnnt.yaml",)
LINES = {
    "translate": "53 39 40 41 42 43 45 48 54",
    "output_dtypes": "15",
    "transducer_step": "35 29 30 31 32 33 36",
}
