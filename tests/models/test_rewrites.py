"""The rewrites across operators take effect. The specs' examples cover their edges."""

import numpy as np
import pytest

import paddle2ov
from paddle2ov.testing.oracle import F, paddle

TOKENS = np.random.default_rng(0).random((2, 5, 8), np.float32)


class Layers(paddle.nn.Layer):
    def __init__(self, compute):
        super().__init__()
        self.compute, self.norm = compute, paddle.nn.LayerNorm(8)
        self.wide, self.narrow = paddle.nn.Linear(8, 12), paddle.nn.Linear(12, 2)

    def forward(self, x):
        return self.compute(self, x)


def after_norm(layers, x):
    return layers.wide(layers.norm(x))


def two_dense_layers(layers, x):
    return layers.narrow(layers.wide(x))


def first_read_twice(layers, x):
    hidden = layers.wide(x)
    return layers.narrow(hidden), hidden


def scaled_heads(layers, x):
    return layers.wide(x).reshape([0, 0, 3, 4]).transpose([0, 2, 1, 3]) * 0.5


def last_token(layers, x):
    return layers.narrow(F.gelu(layers.wide(x)))[:, -1]


def weighted_bins(layers, x):
    bins = F.softmax(x.reshape([0, 2, 4, 5]).transpose([0, 2, 3, 1]), 1)
    return F.conv2d(bins, paddle.arange(4.0).reshape([1, 4, 1, 1]))


def gated_residual(layers, x):
    image = x[:, None]
    return image + image * F.sigmoid(image.mean([2, 3], keepdim=True))


def nodes_at_run_time(model, name):
    reached = {node.get_instance_id() for node in model.get_parameters()}
    for node in model.get_ordered_ops():
        if any(item.get_node().get_instance_id() in reached for item in node.input_values()):
            reached.add(node.get_instance_id())
            if node.get_type_name() == name:
                yield node


@pytest.mark.parametrize(
    ("compute", "products"),
    [
        (after_norm, ["[?,5,12]"]),
        (two_dense_layers, ["[?,5,2]"]),
        (first_read_twice, ["[?,5,12]", "[?,5,2]"]),
        (scaled_heads, ["[?,5,12]"]),
        (last_token, ["[?,1,12]", "[?,1,2]"]),
        (weighted_bins, ["[?,2,1,5]"]),
    ],
)
def test_only_these_products_are_left(matches_paddle, tmp_path, compute, products):
    matches_paddle(Layers(compute), [[TOKENS], [TOKENS[:1]]], dynamic=[0])
    model = paddle2ov.convert(tmp_path / "model")
    assert not list(nodes_at_run_time(model, "Multiply"))
    shapes = [str(node.get_output_partial_shape(0)) for node in nodes_at_run_time(model, "MatMul")]
    assert shapes == products


def joined_pyramid(layers, x):
    image = x[:, None]
    coarse = F.interpolate(F.avg_pool2d(image, [1, 4]), scale_factor=[1, 4])
    return F.conv2d(paddle.concat([coarse, image], 1), layers.filter, padding=1)


def test_enlarged_pixels_are_convolved_at_their_own_size(matches_paddle, tmp_path):
    layers = Layers(joined_pyramid)
    layers.filter = layers.create_parameter([3, 2, 3, 3])
    matches_paddle(layers, [[TOKENS], [TOKENS[:1]]], dynamic=[0])
    model = paddle2ov.convert(tmp_path / "model")
    [transposed] = nodes_at_run_time(model, "ConvolutionBackpropData")
    assert str(transposed.get_input_partial_shape(0)) == "[?,1,5,2]"
    assert not list(nodes_at_run_time(model, "Interpolate"))


def test_a_residual_is_added_to_its_gate(matches_paddle, tmp_path):
    matches_paddle(Layers(gated_residual), [[TOKENS], [TOKENS[:1]]], dynamic=[0])
    [addition] = nodes_at_run_time(paddle2ov.convert(tmp_path / "model"), "Add")
    assert str(addition.get_output_partial_shape(0)) == "[?,1,1,1]"
