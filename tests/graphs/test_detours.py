"""Programs that give Paddle's answer with a detour, and under stock OpenVINO without it do not."""

import pytest

from graphs.faulty_programs import ATTENDED, BY_HAND, FAULTS, GRID, ROTATED
from scripts.graphs.judging import Judge, instruction_sets
from scripts.graphs.ways import Deployment

_NAMES = """
x, y = tensor([(2, 3, 1), 4]), tensor([(2, 5, 4), 4])
rows, others = paddle.shape(x)[0], paddle.shape(y)[0]
"""
_MENDED_BY_SIZED_LAYER_TOO = ("permuted_channels, of a grid", "scale_before_convolution, of a grid")
_HEADS_READ_TWICE = """
q = tensor([1, 4, 8]).reshape([0, 0, 4, 2]).transpose([0, 2, 1, 3])
k, v = tensor([1, 4, 4, 2]), tensor([1, 4, 4, 2])
heads = (F.softmax(paddle.matmul(q, k, transpose_y=True)) @ v).transpose([0, 2, 1, 3])
out = [heads.reshape([0, 0, -1]), heads]
"""
# The fusions and shapes that models have need none of these.
ORDINARY = """
spread = x - x.mean(-1, keepdim=True)
normed = spread / ((spread ** 2).mean(-1, keepdim=True) + 1e-5) ** 0.5
hidden = F.linear(F.gelu(F.linear(normed, weight([4, 4]), weight([4]))), weight([4, 4]))
out = [x / (paddle.abs(hidden + x) * 2.0), paddle.arange(rows), paddle.tile(x, [2, 2])]
"""


@pytest.fixture(scope="module")
def judge():
    judge = Judge()
    yield judge
    judge.stop()


def program(text):
    return f"{_NAMES}{text}\noutputs = [out, paddle.sin(x), paddle.sin(y)]"


def is_exact(verdict):
    return not (verdict.find or verdict.rejection or verdict.refusals or verdict.excuses)


@pytest.mark.parametrize("name", FAULTS)
def test_a_program_needs_its_detour(judge, name):
    detour, isa = name.partition(",")[0], instruction_sets()[0]
    how = Deployment("reshaped" if name.endswith(", fixed") else "stock", isa, 1, saved=True)
    verdict = judge.verdict(program(FAULTS[name]), how)
    assert is_exact(verdict), verdict
    assert detour in verdict.fired
    if isa == "AVX-512" or detour != "infinite_gelu":
        off = [detour, *["sized_layer"] * (name in _MENDED_BY_SIZED_LAYER_TOO)]
        assert not is_exact(judge.verdict(program(FAULTS[name]), how, off=off)), (
            f"OpenVINO gets this right: {detour} may be needless now"
        )


@pytest.mark.parametrize(
    "text",
    [
        "out = paddle.matmul(F.elu(grid([4, 4])), weight([4, 4]), transpose_x=True)",
        "out = paddle.einsum('bchw,cd->bhwd', F.elu(grid([3, 4, 3])), weight([3, 3]))",
        f"z = F.elu(grid([4, 3, 8])){ROTATED}",
    ],
)
def test_a_layer_on_a_grid_does_not_become_a_constant(judge, text):
    text, how = program(GRID + text), Deployment("reshaped", instruction_sets()[0], 1, saved=True)
    others = ["rotary_embedding", "turned_constant"]
    assert is_exact(judge.verdict(text, how, off=others))
    assert judge.verdict(text, how, off=[*others, "sized_layer"]).find


def test_attention_without_keys_raises(judge):
    text = program(f"{ATTENDED.format((5, 0, 3))}\nout = {BY_HAND}")
    how = Deployment("stock", instruction_sets()[0], saved=True)
    verdict = judge.verdict(text, how)
    assert verdict.find is None
    assert verdict.refusals == {"at run time: attention has queries and no keys"}
    assert judge.verdict(text, how, off=["no_keys"]).find.stage == "is wrong"


def test_attention_needs_no_keys_in_a_loop_that_makes_no_pass(judge):
    text = program(f"""{ATTENDED.format((5, 0, 3))}
count = tensor([], "i64", runs=[1, 0, 2])
[out] = repeat(count, lambda i, q: (i + 1, {BY_HAND}), q * 0.5)""")
    assert is_exact(judge.verdict(text, Deployment("reshaped", instruction_sets()[0], 1)))


@pytest.mark.parametrize(
    "sized",
    [
        "paddle.tile(grid, [1, 1, 2, 1])",
        "F.pad(grid, [0, 0, 1, 2])",
        "paddle.expand(grid[:, :, :1], [paddle.cumsum(paddle.ones([rows], 'int32'))[-1], 4, 6, 3])",
    ],
)
def test_a_grid_that_is_not_folded_keeps_the_sizes_that_other_detours_rely_on(judge, sized):
    text = program(f"""
ones = paddle.ones_like(tensor([(2, 3, 1), 4, 3, 3]))
grid = paddle.sin(paddle.cumsum(ones, 2) + paddle.cumsum(ones, 1) * 2.25)
parts = paddle.split({sized}, 3, 2)
out = paddle.concat([part for part in parts for _ in range(2)], 2)""")
    assert is_exact(judge.verdict(text, Deployment("stock", instruction_sets()[0])))


@pytest.mark.parametrize(
    "layer",
    [
        "F.conv2d(same, weight([4, 4, 1, 1]), None, 3, 1)",
        "F.conv2d(F.conv2d(same, weight([4, 4, 1, 1])), weight([4, 4, 1, 1]), None, 3, 1)",
        "F.max_pool2d(same, 3, 2, 1, ceil_mode=True)",
        "F.grid_sample(same, tensor([1, 3, 3, 2]))",
    ],
)
def test_an_empty_image_raises_behind_a_convolution_too(judge, layer):
    image = "tensor([1, 4, (6, 4, 9), (2, 0, 3)])"
    text = program(f"same = F.conv2d({image}, weight([4, 4, 3, 3]), padding=1); out = {layer}")
    how = Deployment("stock", instruction_sets()[0], saved=True)
    verdict = judge.verdict(text, how)
    assert verdict.find is None
    assert verdict.refusals == {"at run time: its image is empty"}
    assert judge.verdict(text, how, off=["vanishing_axis"]).refusals != verdict.refusals


@pytest.mark.parametrize(
    ("size", "layer"),
    [
        (1, "F.conv2d(image, weight([2, 2, 3, 3]), padding=1)"),
        (1, "F.conv2d_transpose(image, weight([2, 2, 1, 1]))"),
        (3, "F.conv2d(image, weight([2, 1, 1, 3]), groups=2)"),
    ],
)
def test_an_axis_that_is_short_of_its_only_window_raises(judge, size, layer):
    text = program(f"""
kept = paddle.nonzero(paddle.arange({size}) < tensor([], "i64", runs=[3, {size - 1}, 3]))[:, 0]
image = paddle.gather(tensor([{size}, 2, 2, 1]), kept).transpose([3, 1, 2, 0])
out = ({layer} + 1).sum()""")
    how = Deployment("stock", instruction_sets()[0], saved=True)
    verdict = judge.verdict(text, how)
    assert verdict.find is None
    assert verdict.refusals == {"at run time: its image is empty, or shorter than a window"}
    unguarded = judge.verdict(text, how, off=["single_window", "bounded_image"])
    assert unguarded.find.stage == "is wrong"


@pytest.mark.parametrize(
    "call",
    [
        "paddle.static.setitem(view, (slice(None), slice(0, 1)), 3.0)",
        "paddle.index_add(view, weight([1], 'i64', values=[0]), 1, paddle.sin(view[:, :1]))",
        "view * cos + paddle.concat([-view[..., 4:], view[..., :4]], -1) * sin",
    ],
)
def test_an_input_is_not_overwritten_after_an_empty_one(judge, call):
    text = program(f"""
view = tensor([(2, 0, 1), 4, 8]).unsqueeze(2)
cos, sin = weight([1, 1, 1, 8]), weight([1, 1, 1, 8])
out = {call}""")
    how = Deployment("stock", instruction_sets()[0], saved=True)
    assert is_exact(judge.verdict(text, how))
    assert judge.verdict(text, how, off=["overwritten_input"]).find.stage == "changes its input"


def test_an_input_is_not_overwritten_after_empty_rotary_tables(judge):
    text = program("""
z, angles = tensor([(2, 0, 1), 4, 4, 8]), tensor([(2, 0, 1), 4, 4, 8])
out = z * angles.cos() + paddle.concat([-z[..., 4:], z[..., :4]], -1) * angles.sin()""")
    how = Deployment("stock", instruction_sets()[0], saved=True)
    assert is_exact(judge.verdict(text, how))
    assert judge.verdict(text, how, off=["overwritten_input"]).find.stage == "changes its input"


def test_rotary_tables_of_other_sizes_raise(judge):
    text = program("""
z = tensor([2, 4, (3, 1, 4), 8]).tanh()
cos, sin = (tensor([1, 1, (3, 5, 4), 8]) for _ in range(2))
out = z * cos + paddle.concat([-z[..., 4:], z[..., :4]], -1) * sin""")
    how = Deployment("stock", instruction_sets()[0], saved=True)
    verdict = judge.verdict(text, how)
    assert verdict.find is None
    assert verdict.refusals == {
        "at run time: the tables of a rotary embedding have other sizes than its input"
    }
    assert judge.verdict(text, how, off=["rotary_embedding"]).find.stage == "is wrong"


def test_a_fixed_count_may_be_read_in_a_loop_and_after_it(judge):
    text = """
ones = paddle.ones_like(tensor([(2, 1, 3), 2]))
count = paddle.shape(ones)[0].astype("int64")
def step(i, state, table):
    state = state * 0.5 + ones
    return i + 1, state, paddle.static.setitem(table, i % paddle.shape(table)[0], state[0])
outputs = repeat(count, step, paddle.assign(ones), paddle.assign(ones))[1:]"""
    how = Deployment("reshaped", instruction_sets()[0], 2)
    assert is_exact(judge.verdict(text, how))
    assert judge.verdict(text, how, off=["shared_size"]).find.stage == "crashes"


def test_a_size_that_is_zero_has_an_absolute_value_without_a_sign(judge):
    text = program("out = 1 / paddle.abs(weight([3], values=[0.0, -0.0, -2.0])[:rows])")
    verdict = judge.verdict(text, Deployment("reshaped", instruction_sets()[0], 1))
    assert is_exact(verdict)
    assert "absolute_size" in verdict.fired


def test_a_loop_may_hand_on_states_that_fixed_shapes_leave_empty(judge):
    text = program("""
u, v = (tensor([(2, 0, 1), (4, 4, 8), 20]) for _ in range(2))
step = lambda i, a, b: (i + 1, F.tanh(a * 0.5 + v), paddle.assign(a))
out = repeat(2, step, u * 0.5, paddle.assign(u))[1]""")
    assert is_exact(judge.verdict(text, Deployment("fixed", instruction_sets()[0], 1)))


def test_fixed_shapes_may_leave_an_operand_empty(judge):
    text = program("""
steps = paddle.arange(paddle.sum(tensor([3], "i64", fill=1))).astype("float32")
z = tensor([(3, 0, 2), 1]).unsqueeze(-1) * steps
out = paddle.static.setitem(z + 1.0, np.s_[:, ::2], z[:, ::2] * 2.0)""")
    how = Deployment("fixed", instruction_sets()[0], 1, saved=True)
    assert is_exact(judge.verdict(text, how))
    assert judge.verdict(text, how, off=["empty_operand"]).find.stage == "crashes"


def test_a_constant_keeps_its_value_through_bf16(judge):
    text = program("""
ones = paddle.ones_like(x).astype("bfloat16").astype("float32").unsqueeze(2)
out = paddle.einsum("abi,ij->abj", ones, weight([1, 1]))""")
    assert is_exact(judge.verdict(text, Deployment("fixed", instruction_sets()[0])))


def test_attention_keeps_its_queries_if_its_heads_are_read_twice(judge):
    how = Deployment("stock", isa := instruction_sets()[0], saved=True)
    assert is_exact(judge.verdict(text := program(_HEADS_READ_TWICE), how))
    if isa == "AVX-512":
        assert judge.verdict(text, how, off=["attention_in_place"]).find.stage == "is wrong"


def test_a_transposed_convolution_of_an_axis_that_is_always_empty_is_refused(judge):
    text = program("out = F.conv2d_transpose(tensor([2, 4, 3, 0]), weight([4, 4, 1, 1]))")
    how = Deployment("stock", instruction_sets()[0])
    assert judge.verdict(text, how).refusals == {"conv2d_transpose: its image is empty"}
    assert judge.verdict(text, how, off=["empty_image"]).find.stage == "is wrong"


def test_a_fed_axis_of_concat_outlasts_a_reshape(judge):
    text = program("out = paddle.concat([x, x[:, :1]], tensor([1], 'i64', values=[1]))")
    assert is_exact(judge.verdict(text, Deployment("reshaped", instruction_sets()[0], 1)))


@pytest.mark.parametrize("channels", [1, 4])
def test_load_names_an_image_that_data_leave_empty(judge, channels):
    text = program(f"""
kept = paddle.nonzero(paddle.arange(rows) < tensor([], "i64", runs=[2, 0, 1]))[:, 0]
gram = paddle.matmul(paddle.gather(x, kept), paddle.gather(x, kept), transpose_y=True)
out = F.conv2d(gram.unsqueeze([1, 3]), tensor([{channels}, 1, 1, 1]), None, 2)""")
    verdict = judge.verdict(text, Deployment("load", instruction_sets()[0]))
    assert verdict.refusals == {"at run time: an image is empty, or shorter than a window"}


def test_a_loop_of_constants_may_collect_rows_behind_a_convolution(judge):
    text = program("""
filters = weight([4, 4, 1, 1])
def step(i, image, kept):
    image = image + F.conv2d(image + i.astype("float32"), filters).sum()
    return i + 1, image, paddle.static.setitem(kept, np.s_[i], image[0])
like = tensor([(3, 1, 2), 4, 1, 1])
count = paddle.shape(like)[0].astype("int64")
out = repeat(count, step, paddle.zeros_like(like), paddle.zeros_like(like))[1]""")
    how = Deployment("fixed", instruction_sets()[0], 2)
    assert is_exact(judge.verdict(text, how))
    assert judge.verdict(text, how, off=["folded_loop"]).find.stage == "does not compile"


@pytest.mark.parametrize(
    "kept",
    [
        "paddle.gather(z, paddle.nonzero(paddle.arange(paddle.shape(z)[0]) < count)[:, 0])",
        "z[:count]",
    ],
)
def test_a_reshape_leaves_an_axis_that_data_empty_no_window(judge, kept):
    text = program(f"""
z, count = tensor([(2, 1, 3), 4, 1, 2]), tensor([], "i64", runs=[1, 0, 2])
out = F.conv2d({kept}.transpose([2, 1, 0, 3]), weight([4, 4, 3, 3]), padding=1)""")
    how = Deployment("reshaped", instruction_sets()[0], 1, saved=True)
    assert is_exact(judge.verdict(text, how))
    assert judge.verdict(text, how, off=["bounded_image"]).find.stage == "is wrong"


def test_a_constant_may_widen_one_column_between_dense_layers(judge):
    text = program("""
widened = weight([3]) + tensor([4, 4]) @ weight([4, 1])
out = paddle.einsum("ai,ij->aj", widened, weight([3, 4]))""")
    how = Deployment("stock", isa := instruction_sets()[0], saved=True)
    assert is_exact(judge.verdict(text, how))
    if isa == "AVX-512":
        assert judge.verdict(text, how, off=["widened_column"]).find.stage == "is wrong"


def test_arithmetic_after_attention_is_found_behind_a_mask_on_its_shares(judge):
    text = program("""
z = tensor([2, 2, 3, 8])
shares = F.softmax(paddle.matmul(z, z, transpose_y=True))
kept = paddle.where(tensor([1, 1, 1, 3], "bool"), shares, paddle.zeros_like(shares))
total = paddle.tanh(tensor([2, 2, 3, 8])) + kept @ z
out = paddle.square(total - total)""")
    how = Deployment("stock", isa := instruction_sets()[0])
    assert is_exact(judge.verdict(text, how))
    if isa == "AVX-512":
        assert judge.verdict(text, how, off=["arithmetic_after_attention"]).find.stage == "crashes"


def test_an_ordinary_program_needs_none(judge):
    verdict = judge.verdict(program(ORDINARY), Deployment("stock", instruction_sets()[0]))
    assert is_exact(verdict)
    assert verdict.fired.isdisjoint(name.partition(",")[0] for name in FAULTS)


@pytest.mark.parametrize(
    ("text", "raises"),
    [
        ("small = paddle.exp(z - 200); out = small / small.sum(-1, keepdim=True)", True),
        ("small = z * 1e-30 * 1e-30; out = small > 0", True),
        ("small = z * 1e-30 * 1e-30; out = small * 1e30 * 1e30", True),
        ("small = paddle.prod(z.abs() * 1e-9, -1); out = small ** 0.125", True),
        ("small = F.softmax(z * 60); out = paddle.log(small + 1e-9)", False),
        ("out = paddle.sign(F.relu(z) * z)", False),
    ],
)
def test_an_f64_below_the_range_of_f32_raises_where_it_shows(judge, text, raises):
    text = program(f"z = tensor([(2, 3, 1), 8], 'f64'); {text}")
    verdict = judge.verdict(text, Deployment("stock", instruction_sets()[0], saved=True))
    assert (verdict.find, verdict.rejection) == (None, None)
    assert verdict.excuses == (
        {"an error for numbers that the plugin cannot hold"} if raises else set()
    )
