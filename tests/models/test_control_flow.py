import numpy as np
import pytest

import paddle2ov
from paddle2ov.core.program import Format
from paddle2ov.testing import assert_same
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.oracle import F, paddle

IS_LEGACY = paddle_format() == Format.legacy
RANDOM = np.random.default_rng(0)


def rows(count, width=3):
    return RANDOM.uniform(-1, 1, (count, width)).astype(np.float32)


def passes(*counts):
    """Inputs whose number of rows differs from run to run."""
    return [(rows(4 + 3 * index), np.int64(count)) for index, count in enumerate(counts)]


def nested_if(x, n):
    if n > 1:
        x = x + 1
        y = x[1:] * 2 if n > 2 else x - 1
    else:
        y = paddle.concat([x, x])
    return paddle.cumsum(paddle.concat([paddle.cumsum(y, 0), paddle.tile(x, [40, 1])]), 0)


def if_without_else(x, n):
    y = x * 2
    if n > 0:
        y = y + x.sum()
    return y


def early_return(x, n):
    if n == 0:
        return x
    return -x


def defined_in_one_branch(x, n):
    if n > 0:
        extra = x * 3
        x = x + extra
    return x


def changed_in_a_branch(x, n):
    y = x + 1
    before = y * 1
    if n > 0:
        y[0] = 7.0
    return before, y


@pytest.mark.parametrize(
    "function",
    [nested_if, if_without_else, early_return, defined_in_one_branch, changed_in_a_branch],
)
def test_if(matches_paddle, function):
    matches_paddle(function, passes(3, 0, 2, 0), dynamic=[0], uses=["If"])


def swapping(x, n):
    a, b, i = x, x * 2, paddle.zeros([], "int64")
    while i < n:
        a, b = paddle.assign(b), a + b
        i += 1
    return a, b


def growing(x, n):
    seen, i = x[:1], paddle.zeros([], "int64")
    while i < n:
        seen = paddle.concat([seen, x * i.astype("float32")])
        i += 1
    return paddle.concat([x, seen])


def shrinking(x, n):
    i = paddle.zeros([], "int64")
    while i < n:
        x = x[1:] - x[:-1]
        i += 1
    return x


def nested_loops(x, n):
    # Paddle 3.3's export now and then fails on nested `for` loops, so the counters are made first.
    total, i, j = paddle.zeros([3]), paddle.zeros([], "int64"), paddle.zeros([], "int64")
    while i < n:
        j = paddle.zeros([], "int64")
        while j < i:
            total = total * 0.5 + x[j] * x[i]
            j += 1
        i += 1
    return total


def breaking(x, n):
    total = paddle.zeros([3])
    for i in range(paddle.shape(x)[0]):
        if i >= n:
            break
        if i != 1:
            total = total + x[i]
    return total


@pytest.mark.parametrize("function", [swapping, growing, shrinking, nested_loops, breaking])
def test_while_with_many_passes_and_with_none(matches_paddle, function):
    matches_paddle(function, passes(3, 0, 4, 1, 0), dynamic=[0], uses=["While"])


def writing_rows(x, n):
    out = paddle.zeros_like(x)
    for i in range(n):
        out[i] = x[i] * x[0]
    return out


def stacked(x, n):
    items = []
    for i in range(n):
        items.append(x * i.astype("float32"))
    return paddle.stack(items), paddle.stack(items, axis=1)


def ragged(x, n):
    items = []
    for i in range(n):
        items.append(x[: i + 1])
    return paddle.concat(items)


def ragged_inside(x, n):
    items = []
    for i in range(n):
        items.append(x[:, : i % 3 + 1] + x[i, 0])
    return paddle.concat(items, axis=1)


def appended_in_a_branch(x, n):
    items = []
    for i in range(n):
        if i % 2 == 0:
            items.append(x[i])
    return paddle.stack(items)


def overwritten_and_read(x, n):
    items = paddle.tensor.create_array("float32")
    for i in range(n):
        paddle.tensor.array_write(x[: i + 1], i.reshape([1]), items)
    first = paddle.zeros([1], "int64")
    paddle.tensor.array_write(x * 5, first, items)
    length = paddle.tensor.array_length(items)
    return (
        paddle.tensor.array_read(items, first),
        paddle.tensor.array_read(items, length - 1),
        length,
    )


def popped(x, n):
    items = []
    for i in range(n + 1):
        items.append(x[i] * 2)
    last = items.pop()
    return last, paddle.concat(items)


@pytest.mark.parametrize(
    "function",
    [writing_rows, stacked, appended_in_a_branch, overwritten_and_read, popped],
)
def test_state_written_in_a_loop(matches_paddle, function):
    matches_paddle(function, passes(3, 1, 5), dynamic=[0], uses=["While"])


@pytest.mark.parametrize("function", [ragged, ragged_inside])
def test_items_of_different_shapes_are_joined(exported, function):
    # Paddle 3.3 exports this and cannot run the file, so the Python function itself is the oracle.
    runner = paddle2ov.load(exported(function, *passes(1)[0], dynamic=[0]))
    for x, count in passes(3, 1, 5):
        expected = function(paddle.to_tensor(x), paddle.to_tensor(count))
        assert_same(runner(x, count), [expected.numpy()])


class Decoder(paddle.nn.Layer):
    """Beam search, which with one beam is greedy decoding."""

    def __init__(self, beams):
        super().__init__()
        self.beams = beams
        self.embed, self.cell = paddle.nn.Embedding(7, 3), paddle.nn.GRUCell(3, 3)
        self.head = paddle.nn.Linear(3, 7)

    def forward(self, memory, limit):
        state = paddle.tile(memory.mean(0, keepdim=True), [self.beams, 1])
        tokens = paddle.arange(1, self.beams + 1).reshape([-1, 1])
        scores, step = paddle.zeros([self.beams]), paddle.zeros([], "int64")
        while step < limit and paddle.any(tokens[:, -1] != 0):
            hidden, _ = self.cell(self.embed(tokens[:, -1]), state)
            totals = scores.unsqueeze(1) + F.log_softmax(self.head(hidden) * 8)
            scores, best = paddle.topk(totals.flatten(), self.beams)
            state = paddle.gather(hidden, best // 7)
            tokens = paddle.concat([paddle.gather(tokens, best // 7), (best % 7).unsqueeze(1)], 1)
            step += 1
        return tokens, scores


@pytest.mark.parametrize("beams", [1, 3])
def test_decoder(matches_paddle, beams):
    paddle.seed(1)
    matches_paddle(Decoder(beams), passes(6, 0, 9), dynamic=[0], uses=["While"])


def on_a_fixed_width(x):
    return x * 2 if paddle.shape(x)[1] == 3 else paddle.cumsum(x)[:, None]


def test_a_condition_known_at_conversion_leaves_no_if(exported):
    model = paddle2ov.convert(exported(on_a_fixed_width, rows(2), dynamic=[0]))
    assert "If" not in {node.get_type_name() for node in model.get_ops()}
    assert paddle2ov.Runner(model)(np.ones((1, 3), np.float32))[0].tolist() == [[2, 2, 2]]


def test_an_if_else_is_one_if_in_either_format(exported):
    model = paddle2ov.convert(exported(if_without_else, *passes(1)[0]))
    assert [node.get_type_name() for node in model.get_ops()].count("If") == 1


def running_offset(x, counts):
    """Splits rows among images, as the R-CNNs do."""
    start, parts, found = 0, [], []
    for i in range(paddle.shape(counts)[0]):
        if counts[i] == 0:
            part, count = paddle.ones([1, 3]), paddle.ones([1], "int32")
        else:
            part, count = x[start : start + counts[i]], counts[i : i + 1]
            start += counts[i : i + 1]
        parts.append(part + paddle.expand(x[:1], [count, 3]))
        found.append(count)
    return paddle.concat(parts), paddle.concat(found)


def offset_without_a_branch(x, counts):
    start, total = 0, paddle.zeros([3])
    for i in range(paddle.shape(counts)[0]):
        total = total * 2 + x[start : start + counts[i] + 1].sum(0)
        start += counts[i : i + 1]
    return total


def sizes_from_slices(x, counts):
    size, three = counts[-1:], paddle.to_tensor([3], "int32")
    shape = paddle.concat([size, three])
    return (
        paddle.expand(x[:1], [size, 3]),
        paddle.ones([size, 2]),
        paddle.slice(x, [0], [size], [9]),
        paddle.slice(x, [0, 1], shape - 1, [9, 9]) if IS_LEGACY else shape,
        x + 1 if size > 1 else x - 1,
    )


def split_among(*groups):
    return [(rows(sum(group) + 1), np.int32(group)) for group in groups]


@pytest.mark.skipif(not IS_LEGACY, reason="Paddle 3 exports no change of rank")
@pytest.mark.parametrize("function", [running_offset, offset_without_a_branch])
def test_a_number_of_either_rank(matches_paddle, function):
    runs = split_among([2, 0, 3], [0], [0, 4], [1])
    matches_paddle(function, runs, dynamic={0: [0], 1: [0]}, uses=["While"])


def test_sizes_that_are_slices_of_unknown_length(matches_paddle):
    matches_paddle(sizes_from_slices, split_among([2, 3], [1]), dynamic={0: [0], 1: [0]})


def tiled_by_the_rest(x, counts):
    return paddle.tile(x, counts[1:])


def negated_by_the_rest(x, counts):
    return -x if counts[1:] > 0 else x


@pytest.mark.parametrize(
    ("function", "cause"),
    [(tiled_by_the_rest, "not have the length 1"), (negated_by_the_rest, "not have one element")],
)
def test_a_presumed_length_is_checked(exported, function, cause):
    [(x, counts)] = split_among([1, 2])
    runner = paddle2ov.load(exported(function, x, counts, dynamic={1: [0]}))
    assert_same(runner(x, counts), [function(*map(paddle.to_tensor, (x, counts))).numpy()])
    with pytest.raises(paddle2ov.Error, match=cause):
        runner(x, np.int32([1, 2, 3]))


class Rounded(paddle.autograd.PyLayer):
    @staticmethod
    def forward(ctx, x, other):
        return paddle.floor(x * 4) / 4, paddle.tanh(x) + other

    @staticmethod
    def backward(ctx, first, second):
        return first + second, second * 1


def with_a_pylayer(x):
    first, second = Rounded.apply(x * 2, x + 1)
    return first - second


def test_a_pylayer_is_its_forward_block(matches_paddle):
    matches_paddle(with_a_pylayer, [[rows(2)], [rows(5)]], dynamic=[0])
