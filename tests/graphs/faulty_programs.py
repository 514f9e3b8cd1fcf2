"""Programs that need a detour, by its name. They are given `x`, `y`, `rows` and `others`."""

_BOXES = "found = paddle.shape(paddle.nonzero({} > 1))[0]; out = paddle.ones([9 - found])"
ATTENDED = "q, k, v = (tensor([(2, 3, 1), 2, count, 8]) for count in (3, {0}, {0}))"
BY_HAND = "F.softmax(paddle.matmul(q, k, transpose_y=True)) @ v"
_MASKED = "shares = F.softmax(x + weight([4], values=[0.0, -1e9, -200.0, 0.0])); "
_ROW = "row = F.softmax(F.conv2d(tensor([3, 1, 3, 2]), weight([1, 1, 3, 3]), padding=1)); "
_TURNED = """
pixels = paddle.sin(tensor([1, 6, 5, 4]))
filtered = F.conv2d(pixels.transpose([0, 3, 1, 2]), weight([4, 4, 1, 1]))
"""
_DENSE = """
z = F.relu(F.linear(tensor([4, 20]), weight([20, 20]), weight([20])))
z = F.linear(z, weight([20, 20]), weight([20]))
"""
ROTATED = """
cos, sin = (tensor([1, 1, *z.shape[2:]]) for _ in range(2))
out = z * cos + paddle.concat([-z[..., 4:], z[..., :4]], -1) * sin
"""
GRID = """
def grid(shape):
    ones = paddle.ones_like(tensor([(2, 3, 1), *shape]))
    return paddle.sin(paddle.cumsum(ones, 1) + paddle.cumsum(ones, -1) * 2.25)
"""

FAULTS = {
    "claimed_buffer, by an output": f"{_TURNED}out = [filtered, pixels.reshape([30, 4])]",
    "claimed_buffer, by a join": f"""{_TURNED}
out = [filtered, paddle.tanh(paddle.concat([pixels, paddle.cos(pixels)], 1))]
""",
    "claimed_buffer, by a scatter": f"""{_TURNED}
row = weight([1], 'i64', values=[0])
out = [filtered, paddle.scatter(pixels, row, tensor([1, 6, 5, 4]))]
""",
    "claimed_buffer, with channels last": """
layer = lambda image: F.conv2d(image, weight([6, 6, 1, 1]))
z = layer(tensor([1, 6, 5, 4]))
out = [z.transpose([0, 2, 3, 1]).reshape([1, -1, 6]), layer(paddle.concat([z, layer(z)]))]
""",
    "scattered_channel": """
heat = F.conv2d(tensor([2, 16, 4, 2]), weight([1, 16, 3, 3]), padding=1)
marked = paddle.scatter(heat, weight([1], 'i64', values=[0]), tensor([1, 1, 4, 2]))
out = [marked, paddle.sin(heat), heat]
""",
    "attention_in_place, with a scale that stays, fixed": """
heads = paddle.sin(tensor([1, (3, 2, 1), 16])).reshape([0, 0, 2, 8])
k, v = tensor([1, 2, 2, 8]), tensor([1, 2, 2, 8])
scores = paddle.matmul(heads.transpose([0, 2, 1, 3]) * 0.3, k, transpose_y=True)
out = [(F.softmax(scores) @ v).transpose([0, 2, 1, 3]), paddle.cos(heads)]
""",
    "attention_in_place, with two views of its result, fixed": """
q = paddle.sin(tensor([1, (3, 2, 1), 4])).reshape([0, 0, 2, 2]).transpose([0, 2, 1, 3])
k, v = tensor([1, 2, 4, 2]), tensor([1, 2, 4, 2])
heads = (F.softmax(paddle.matmul(q, k, transpose_y=True)) @ v).transpose([0, 2, 1, 3])
out = [tokens := heads.reshape([0, 0, -1]), tokens.squeeze(0)]
""",
    "first_of_batch, that keeps its axis, fixed": """
z = tensor([(2, 1, 3), 4, 8])[:, : paddle.sum(tensor([2], "i64", fill=1))]
z = paddle.index_select(z, weight([1], "i64", values=[0]), 0)
out = F.conv1d(z.transpose([0, 2, 1]), weight([8, 1, 3]), None, 1, 1, groups=8)
""",
    "repeated_channel": f"{_ROW}out = paddle.tile(row, [1, 5, 1, 1])",
    "repeated_channel, expanded": f"{_ROW}out = paddle.expand(row, [-1, 5, -1, -1])",
    "repeated_channel, of a pool, joined": """
mask = F.avg_pool2d(tensor([2, 1, 3, 4]), 3, 1, 1, exclusive=False)
out = [paddle.concat([mask, mask], 1), paddle.tanh(mask)]
""",
    "claimed_buffer, by arithmetic on a view": f"""{_TURNED}
out = [filtered, pixels.reshape([30, 4]) * tensor([30, 4])]
""",
    "repeated_channel, of one pixel": """
out = paddle.tile(F.avg_pool2d(tensor([(2, 3, 1), 16, 1, 1]), 3, 2, 1), [1, 2, 1, 1])
""",
    "extracted_terms": """
scores = (tensor([1, 2, 5, 8]) @ tensor([1, 2, 8, 8])).flatten(0, 1)
out = (scores + paddle.tanh(tensor([2, 5, 8])) + tensor([2, 5, 8])).unsqueeze(0)
""",
    "extracted_terms, subtracted": """
scores = (tensor([1, 2, 5, 8]) @ tensor([1, 2, 8, 8])).flatten(0, 1)
out = (scores + tensor([2, 5, 8]) - tensor([2, 5, 8])).reshape([1, 2, 5, 8])
""",
    "claimed_buffer, by other layers": f"""{_TURNED}
volumes = (pixels.unsqueeze(axis).transpose([0, 4, 1, 2, 3]) for axis in (1, 2))
out = [filtered, *(F.conv3d(z, weight([4, 4, 1, 1, 1])) for z in volumes)]
""",
    "softplus_tail": "out = paddle.sqrt(F.softplus(tensor([500], draw=[-80, -18])))",
    "softplus_tail, nearer to 0": "out = paddle.sign(F.softplus(tensor([500], draw=[-16, -14])))",
    "softplus_tail, in a logarithm": "out = paddle.log(F.softplus(tensor([500], draw=[-12, -3])))",
    "attention_in_place, behind an idle expand, fixed": """
q, k, v = tensor([1, 4, 4, 4]), tensor([1, 4, (6, 4, 8), 4]), tensor([1, 4, (6, 4, 8), 4])
shares = F.softmax(paddle.matmul(q * 0.35, k, transpose_y=True))
out = (shares.expand([1, 4, 4, paddle.shape(v)[2]]) @ v).transpose([0, 2, 1, 3])
""",
    "attention_in_place, read twice behind reshapes that cancel, fixed": """
q = tensor([2, (6, 4, 8), 4]).reshape([0, 0, 4, 1]).transpose([0, 2, 1, 3])
shares = F.softmax(paddle.matmul(q, tensor([2, 4, 8, 1]), transpose_y=True))
heads = (shares @ tensor([2, 4, 8, 1])).transpose([0, 2, 1, 3]).reshape([0, 0, -1]).unsqueeze(3)
out = [heads * 2.0, paddle.flip(heads, 0)]
""",
    "saturated_gate": "out = paddle.floor(F.hardsigmoid(x * 9))",
    "saturated_gate, written out": """
features = F.conv2d(tensor([2, 3, 4, 4]), weight([4, 3, 1, 1]))
out = (F.relu6(features + 3) / 6).astype("int32")
""",
    "swish_beta, behind an idle reshape, fixed": """
out = F.sigmoid(x * tensor([1])).reshape(paddle.shape(x)) * x
""",
    "enlarged_scores, behind idle moves": """
q, k, v = tensor([4, 2, 3, 8]), tensor([4, 2, 1, 8]), tensor([4, 2, 3, 8])
scores = paddle.matmul(q, k, transpose_y=True) + tensor([4, 1, 3, 3])
out = F.softmax(scores.unsqueeze(-1)[..., 0]) @ v
""",
    "branch_result, of a narrowly bounded size, fixed": """
image = tensor([1, 6, (9, 16, 4), (3, 1, 2)])
chosen = cond(x.sum() > -99, lambda: image[..., ::2], lambda: paddle.concat([image * 2] * 2, 3))
hidden = paddle.matmul(chosen.transpose([0, 3, 2, 1]), tensor([6, 32]))
out = hidden + 0.5 * paddle.pow(hidden, 2.0)
""",
    "second_bias, behind joined copies": """
column = F.linear(tensor([2, 2, 4, 8]), weight([8, 1]), weight([1]))
out = paddle.concat([column, column], 3) + weight([], fill=3.0)
""",
    "hidden_product": """
q, k, v = (tensor([4, 4, 4, 16], draw=[-1, 1]) for _ in range(3))
shares = F.softmax(paddle.einsum("bhqd,bhkd->bhqk", q * 0.35, k))
out = paddle.einsum("bhqk,bhkd->bhqd", shares, v).transpose([0, 2, 1, 3])
""",
    "empty_gather, by no indices, fixed": "out = paddle.index_select(x, weight([0], 'i64'), 1)",
    "empty_gather, of nothing, fixed": """
out = F.avg_pool2d(tensor([(2, 3, 1), 2, 2, 4]), [3, 2], 1, ceil_mode=True, exclusive=False)
""",
    "reduced_after_reshape, behind another reduction": """
out = tensor([1, 3, 2, 4]).unsqueeze(3).sum(1).mean(0, keepdim=True)
""",
    "dense_channel_constant, through a transpose": """
z = tensor([(2, 3, 1), 2, 1, 8])
out = z @ F.linear(z, weight([8, 8])).transpose([0, 1, 3, 2]) * weight([2, 1, 1])
""",
    "mish_between_products, behind an idle gather, fixed": """
z = F.linear(tensor([(4, 4, 8), 1]), weight([1, 4])) @ weight([4])
out = F.mish(paddle.index_select(z, weight([4], 'i64', values=[0, 1, 2, 3]), 0).unsqueeze(1))
""",
    "vanished_share": f"{_MASKED}out = (shares * paddle.log(shares)).sum(-1)",
    "vanished_share, picked": f"{_MASKED}out = paddle.log(shares.t()[1] * 0.5)",
    "vanished_share, counted": f"{_MASKED}out = [paddle.sign(shares), shares > 0]",
    "transposed_column": """
z = F.conv2d_transpose(tensor([2, 2, (3, 3, 3), (1, 1, 1)]), weight([2, 1, 3, 3]), None, 1, 1)
out = F.conv2d(z[:, :, ::-1], weight([2, 1, 3, 3]), padding=1)
""",
    "rms_norm, behind the mean's guard, fixed": """
z = tensor([2, 8, 1, (6, 4, 9)])
out = z / paddle.sqrt((z ** 2).mean(-1, keepdim=True) + paddle.full([1, 1, 3, 1], 1.0))
""",
    "merged_constants, of a grid": f"{GRID}out = grid([4, 4]) + 1e9 - 1e9",
    "arithmetic_after_attention": """
q, k = (tensor([(2, 3, 1), 2, 3, 4]) for _ in range(2))
shares = F.softmax(paddle.matmul(q, k, transpose_y=True))
out = shares @ weight([1, 2, 3, 4]) + tensor([3, 1, 1, 1, 1])
""",
    "enlarged_scores, of weights": """
q, k = (tensor([(2, 3, 1), 7, 16]) for _ in range(2))
shares = F.softmax(paddle.matmul(q, k, transpose_y=True))
out = paddle.matmul(shares * tensor([3, 1, 7, 7], 'bool').astype('float32'), weight([1, 7, 16]))
""",
    "turned_constant": """
out = F.linear(F.elu(weight([600, 128]) * 0.5).t(), weight([600, 4], draw=[-0.1, 0.1])) + x[0]
""",
    "turned_constant, by its flag": """
out = paddle.matmul(F.elu(weight([600, 128]) * 0.5), weight([600, 4]) * 0.1, transpose_x=True)
""",
    "turned_constant, in an einsum": """
out = paddle.einsum("bchw,cd->bhwd", F.elu(weight([2, 3, 128, 96]) * 0.5), weight([3, 3]))
""",
    "rotary_embedding, of a constant": f"z = F.elu(weight([2, 4, 1100, 8]) * 0.5){ROTATED}",
    "nearest_quotients, that tie": """
z = tensor([8, 16, 4])
out = paddle.argmax(z / paddle.abs(z), 1)
""",
    "pulled_squeeze, that another detour makes": """
z = paddle.sin(tensor([2, 3, (3, 7, 1), (4, 6, 8), 1])).flatten(0, 1)
out = (z + paddle.cos(tensor([(4, 6, 8), 1, 1])).squeeze(-1)).transpose([0, 1, 3, 2])
""",
    "term_after_dense_layers": f"{_DENSE}out = z - tensor([4, 20])",
    "term_after_dense_layers, a divisor": f"{_DENSE}out = F.softmax(z) / tensor([1])",
    "term_after_dense_layers, without a bias": """
z = F.tanh(F.linear(tensor([4, 20]), weight([20, 20]), weight([20])))
out = F.tanh(F.tanh(z @ weight([20, 20]) @ weight([20, 20])) * F.relu(tensor([4, 1])))
""",
    "term_after_dense_layers, a gate": f"{_DENSE}out = F.sigmoid(tensor([4, 20])) * z",
    "sized_layer": f"""{GRID}
z = F.linear(grid([2, 5, 8]), weight([8, 8]))
out = F.relu(z) - F.relu(-z) * weight([2, 1, 1])
""",
    "sized_layer, with a fed filter": f"""{GRID}
half = paddle.split(grid([4, 8, 8]), 2, 3)[1]
out = F.conv2d(F.relu(half), tensor([4, 4, 1, 1]), None, 3)
""",
    "masked_attention, of a grid": f"""{GRID}
z = F.conv2d(grid([4, 4, 4]), weight([2, 4, 1, 1]))
scores = paddle.matmul(z, z, transpose_y=True)
scores = paddle.where(tensor([(2, 3, 1), 2, 4, 4], 'bool'), scores, paddle.full_like(scores, -1e9))
out = F.softmax(scores) @ z
""",
    "broadcast_residual, of grids": f"""{GRID}
out = F.conv2d(grid([4, 3, 3]), weight([4, 4, 3, 3]), padding=1) + grid([4, (3, 1, 3), 3])
""",
    "permuted_channels, of a grid": f"""{GRID}
out = F.conv2d(paddle.roll(grid([3, 4, 4]), 1, 1), weight([3, 3, 3, 3]))
""",
    "prelu_slope, of a grid": f"""{GRID}
z = grid([4, 4])
out = F.relu(z) - weight([4]) * F.relu(-z)
""",
    "repeated_parts, of a grid": f"""{GRID}
a, b = paddle.split(grid([2, 3, 4]), 2, 1)
out = paddle.concat([a, a, b, b], 2)
""",
    "rotary_embedding, of a grid": f"""{GRID}
z, cos, sin = grid([2, 3, 8]), weight([1, 1, 3, 8]), weight([1, 1, 3, 8])
out = z * cos + paddle.concat([-z[..., 3:], z[..., :3]], -1) * sin
""",
    "scale_before_convolution, of a grid": f"""{GRID}
out = F.conv2d(grid([4, 3, 3]) * weight([3, 3]), weight([2, 4, 3, 3]), padding=1)
""",
    "absolute_size": "out = (weight([4]) * rows.astype('float32')).abs()",
    "broadcast_residual": """
out = F.conv2d(tensor([(2, 0, 3), 4, 3, 3]), weight([4, 4, 1, 1])) + tensor([1, 4, 3, 3])
""",
    "chained_maximum": """
most = paddle.maximum(paddle.shape(x)[:1], paddle.shape(y)[:1])
out = [paddle.ones(most), paddle.ones(paddle.maximum(most, paddle.shape(y)[:1]))]
""",
    "constant_of_higher_rank": """
number = tensor([])
out = paddle.maximum(number, number * weight([1], fill=0.1))
""",
    "contracted_product, fixed": """
out = tensor([8, 16], fill=1e-8) / 1e-12 + weight([1], fill=-1e4)
""",
    "contracted_product, as a divisor, fixed": """
image = tensor([8, 16], fill=7.0)
out = image / (weight([1], fill=1.0) - F.relu6(image) / 6.0)
""",
    "contracted_product, in a power, fixed": """
out = (weight([1], fill=1.0) - F.relu6(tensor([8, 16], fill=7.0)) / 6.0) ** 0.3
""",
    "emptied_tensor, fixed": "out = paddle.gather(x, paddle.arange(5 - others))",
    "emptied_tensor, of a slice, fixed": """
out = paddle.gather(y, tensor([(4, 3, 5), 2], "i64", draw=[0, 2])[3:, 0])
""",
    "emptied_tensor, within a rule, fixed": "out = paddle.diagonal(x, -3)",
    "emptied_tensor, turned, fixed": "out = x[3:, :1].t()",
    "emptied_tensor, filled, fixed": "out = paddle.nonzero(paddle.full([3 - rows], 1.0) * y[0, 0])",
    "empty_broadcast": """
scores = tensor([(2, 0, 1), 3, (5, 4, 2)])
out = scores + paddle.full(paddle.shape(scores)[1:], -1e4)
""",
    "empty_constant": "out = paddle.matmul(tensor([(2, 3, 1), 0]), paddle.tanh(tensor([0, 4])))",
    "empty_constant, reshaped": """
out = paddle.reshape(paddle.tanh(tensor([0, 4])), tensor([3], "i32", values=[0, 0, 0]))
""",
    "empty_part": "out = paddle.concat([tensor([(2, 3, 1), (0, 0, 0)]), tensor([(1, 2, 3), 0])])",
    "empty_squeeze, before arithmetic": """
out = weight([1, 1, 1]) * tensor([0, (2, 3, 1), 1, 3]).squeeze(2)
""",
    "enlarged_scores": """
q, k, v = (tensor([(2, 3, 1), 2, count, 2]) for count in (3, 1, 1))
shares = F.softmax(paddle.matmul(q, k, transpose_y=True) + tensor([1, 2, 3, 1]))
out = paddle.matmul(shares * tensor([3, 1], 'bool').astype('float32'), v)
""",
    "enlarged_scores, by an axis": """
q, k, v = (tensor([(2, 3, 1), 7, 16]) for _ in range(3))
shares = F.softmax(paddle.matmul(q, k, transpose_y=True))
out = paddle.matmul(shares * tensor([3, 1, 7, 7], 'bool').astype('float32'), v)
""",
    "first_single_key": f"{ATTENDED.format((1, 40, 3))}\nout = {BY_HAND}",
    "first_single_key, between moves": f"""{ATTENDED.format((1, 40, 3))}
turned = paddle.matmul(q, k, transpose_y=True).transpose([0, 1, 3, 2])
out = F.softmax(turned.transpose([0, 1, 3, 2]) * 0.3) @ v
""",
    "folded_loop, fixed": """
given = dict(buffer=tensor([(2, 2, 2), 4, 3]), count=weight([], "i64", values=3), x=weight([2, 3]))
out = spec("rewrites/rows_collected", "overwritten", **given)[0]
""",
    "infinite_gelu": "out = F.gelu(paddle.abs(x) + paddle.abs(paddle.log(F.relu(x))))",
    "infinite_gelu, written out": """
wide = -paddle.log(F.relu(x))
out = 0.5 * wide * (1 + paddle.erf(wide / 1.4142135))
""",
    "many_repeats": "out = paddle.tile(tensor([2, (2, 3, 2), 3, 2]), [1, 2, 2, 2])",
    "many_repeats, fed": """
out = paddle.tile(weight([2, 2, 2, 2]), tensor([4], 'i32', values=[2, 3, 2, 2]))
""",
    "negative_bound, fixed": _BOXES.format("y"),
    "no_features": f"""
q, k = (tensor([(2, 3, 1), 2, count, (4, 0, 3)]) for count in (3, 5))
v = tensor([(2, 3, 1), 2, 5, 8])
out = {BY_HAND}
""",
    "no_features, sliced from the values": f"""
v = tensor([(2, 3, 1), 2, 5, 8])
q = k = v[..., : tensor([], "i64", runs=[2, 0, 3])]
out = {BY_HAND}
""",
    "refused_bound": _BOXES.format("tensor([3, 7])"),
    "reversed_range": "out = paddle.arange(rows - 2)",
    "reversed_range, by a fed step": """
out = paddle.arange(paddle.full([], 2, 'int64'), rows, tensor([], 'i64', runs=[-1, -1, 1]))
""",
    "root_as_power": "out = paddle.log(F.relu(x)) ** 0.5",
    "settled_check": """
count = paddle.sum(paddle.round(F.selu(weight([3], fill=1.0))).astype('int64'))
out = x.unsqueeze(-1) * paddle.arange(count).astype('float32')
""",
    "signed_zeros": "out = 1 / (F.relu(x) * weight([1], fill=-2.0))",
    "signed_zeros, fixed": "out = [1 / -F.relu(x), paddle.copysign(y, paddle.tanh(-F.relu(y)))]",
    "sizes_of_a_branch": """
out = cond(rows == others, lambda: paddle.concat([x, y], 1).sum(), lambda: y.sum())
""",
    "sizes_of_a_branch, in a product": """
out = cond(rows == others, lambda: (x.t() @ y).sum(), lambda: y.sum())
""",
    "sizes_of_a_branch, within another, fixed": """
def inner():
    return cond(rows == others, lambda: paddle.concat([x, y], 1).sum(), lambda: x.sum())
out = cond(x.sum() > -100, inner, lambda: y.sum())
""",
    "sizes_of_a_state": """
def step(i, a, b):
    counted = sum(paddle.ones([paddle.shape(state)[0]]).sum() for state in (a, b))
    return i + 1, paddle.concat([a, x]), b + counted
out = repeat(rows + 1, step, x * 2, x * 3)
""",
    "scale_before_convolution, behind an expand": """
grey = tensor([2, 1, 4, 4]).expand([-1, 4, -1, -1]) * tensor([2, 1, 4, 4])
out = F.conv2d(grey.reshape([2, 4, 4, 4]) / weight([4, 1, 1], draw='nonzero'), weight([3, 4, 3, 3]))
""",
    "scale_before_convolution, by ones": """
out = F.conv2d(tensor([2, 1, 4, 4]) * paddle.ones([4, 1, 1]), weight([3, 4, 3, 3]))
""",
    "inlined_branch, fixed": """
image, mask = tensor([(2, 3, 1), 4, 3, 3]), weight([3, 3])
masked = cond(paddle.shape(image)[0] < 5, lambda: image * mask, lambda: paddle.sin(image))
out = F.conv2d(masked, weight([2, 4, 3, 3]), padding=1)
""",
    "inlined_branch, a Mish, fixed": """
q, k, v = (tensor([(2, 3, 1), 2, 3, 4]) for _ in range(3))
mixed = paddle.matmul(F.softmax(paddle.matmul(q, k, transpose_y=True)), v)
out = cond(paddle.shape(q)[0] < 5, lambda: F.mish(mixed), lambda: paddle.sin(mixed))
""",
    "inlined_branch, behind a pool, fixed": """
pooled = F.max_pool2d(F.conv2d(tensor([(2, 3, 1), 4, 6, 6]), weight([4, 4, 1, 1])), 2)
out = cond(paddle.shape(pooled)[0] < 5, lambda: F.swish(pooled), lambda: paddle.sin(pooled))
""",
    "split_convolutions, of what only sizes decide": """
places = paddle.cumsum(paddle.ones_like(tensor([(2, 3, 1), 4, 3, 3])), 1)
parts = [F.conv2d(part, tensor([2, 2, 1, 1])) for part in paddle.split(places, 2, 1)]
out = paddle.concat(parts[::-1], 1)
""",
    "scaled_huge_fill": """
scores = tensor([1, 2, 3, 2])
filled = paddle.where(scores > 100, scores, paddle.full_like(scores, -2e38))
values = tensor([1, 2, 2, 2], values=[[[[0.75, 0.5], [-0.5, -0.75]]] * 2])
out = paddle.matmul(filled, values) * weight([1, 2, 1, 1], fill=4.0)
""",
    "stale_branch, fixed": """
out = paddle.as_real(paddle.fft.rfft(tensor([(2, 1, 3), (2, 17, 40)])))
""",
    "stale_branch, given tables, fixed": """
image = tensor([2, 3, (8, 12, 6), (6, 9, 10)])
out = F.adaptive_avg_pool2d(image, [paddle.shape(image)[2] - 2, paddle.shape(image)[3] // 2])
""",
    "stale_branch, given a fill, fixed": """
out = F.adaptive_avg_pool2d(paddle.ones_like(tensor([(2, 3, 1), 1, 6, (6, 4, 9)])), [1, 2])
""",
    "tiled_channel": "out = paddle.tile(tensor([(2, 3, 1), 1, 3, (6, 2, 4), 4]), [1, 1, 1, 2, 2])",
    "tiny_divisor": "out = F.relu(x) / (F.relu(x) + 1e-40)",
    "unfolded_layer, of doubles": """
image, kernel = (weight(shape, "f64", draw=[1, 2]) for shape in ([2, 4, 5, 4], [4, 3, 3, 2]))
ones = F.conv2d_transpose(image, kernel).astype("float32").clip(0, 1)
out = paddle.log(1 - ones + 1e-8)
""",
    "unfolded_layer, a product of doubles": """
left, right = (weight(shape, "f64", draw=[1, 2]) for shape in ([2, 3], [3, 4]))
out = paddle.log(1 - (left @ right).astype("float32").clip(0, 1) + 1e-8)
""",
    "untaken_division, fixed": """
out = cond(rows > 3, lambda: paddle.ones([6 // (rows - 3)]).sum(), lambda: x.sum())
""",
}
