"""Generated from loss/warpctc.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, losses

Broadcast = b.Operation("Broadcast", 3)
Gather = b.Operation("Gather", 8)
LogSoftmax = b.Operation("LogSoftmax", 5)
ReduceSum = b.Operation("ReduceSum", 1)


def translate(
    logits: b.Tensor, label: b.Tensor, logits_length: b.Value, labels_length: b.Value, blank: int
) -> list[b.Value]:
    """The connectionist temporal classification loss of padded logits, [time, batch, class]."""
    if logits_length is None or labels_length is None:
        b.rule("warpctc/no_lengths")
        raise b.Refusal("its sequences are given by LoD, not by lengths")

    b.rule("warpctc/padded")
    slots: b.Value = arithmetic.count_up(2 * label.shape[1] + 1, b.i64)
    last: b.Value = 2 * labels_length[:, None]
    symbols: b.Value = b.select(
        (slots % 2 == 1) & (slots < last),
        Gather(losses.with_spare_column(label), slots // 2, 1),
        blank,
    )
    may_skip: b.Value = symbols != losses.moved_along(symbols, 2, blank)
    scores: b.Value = b.max(LogSoftmax(logits, axis=2), -1e30)
    start: b.Value = Broadcast(
        b.cast(b.select(slots == 0, 0.0, -1e30), logits.dtype), symbols.shape
    )
    reached: b.Value = b.loop(
        lambda time, state: b.select(
            logits_length[:, None] > time,
            ctc_step(state, losses.taken_by_row(scores[time], symbols), may_skip),
            state,
        ),
        logits.shape[0],
        start,
    )
    likelihood: b.Value = losses.log_of_sum(
        [
            losses.taken_by_row(reached, last),
            losses.taken_by_row(losses.moved_along(reached, 1, -1e30), last),
        ]
    )
    repeats: b.Value = (
        (slots % 2 == 1) & (slots < last) & (symbols == losses.moved_along(symbols, 2, -1))
    )
    needed: b.Value = labels_length + ReduceSum(b.cast(repeats, b.i64), [1], keep_dims=False)
    return [
        b.select(
            (needed > logits_length)[:, None], 0, b.select(likelihood < -1e29, b.INF, -likelihood)
        )
    ]


def output_dtypes(
    logits: b.Tensor, label: b.Tensor, logits_length: b.Value, labels_length: b.Value, blank: int
) -> list[b.DType]:
    return [logits.dtype]


def ctc_step(reached: b.Value, emitted: b.Value, may_skip: b.Value) -> b.Value:
    """An alignment stays at its symbol, moves to the next, or skips a blank where it may."""
    b.rule("warpctc.ctc_step()/general")
    skipping: b.Value = b.select(may_skip, losses.moved_along(reached, 2, -1e30), -1e30)
    return losses.log_of_sum([reached, losses.moved_along(reached, 1, -1e30), skipping]) + emitted


TRANSLATOR = b.Translator(
    op="warpctc",
    parameters={
        "logits": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.i32,)),
        "logits_length": b.Parameter(type="tensor", dtypes=(b.i64,), required=False),
        "labels_length": b.Parameter(type="tensor", dtypes=(b.i64,), required=False),
        "blank": b.Parameter(type="int", required=False, default=0),
        "norm_by_times": b.Parameter(type="bool", required=False, default=False, passed=False),
    },
    outputs=("loss",),
    spellings=(
        b.Spelling(
            format="pir",
            op="warpctc",
            sources={
                "logits": ("logits",),
                "label": ("label",),
                "logits_length": ("logits_length",),
                "labels_length": ("labels_length",),
                "blank": ("blank",),
                "norm_by_times": ("norm_by_times",),
            },
            results={"loss": "0"},
            operands=("logits", "label", "logits_length", "labels_length"),
        ),
        b.Spelling(
            format="legacy",
            op="warpctc",
            sources={
                "logits": ("Logits",),
                "label": ("Label",),
                "logits_length": ("LogitsLength",),
                "labels_length": ("LabelLength",),
                "blank": ("blank",),
                "norm_by_times": ("norm_by_times",),
            },
            results={"loss": "Loss"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/warpctc.yaml",)
LINES = {
    "translate": "38 37 39 41 43 44 46 48 49 50 52 56 58 59 60",
    "output_dtypes": "15",
    "ctc_step": "33 31 34",
}
