import numpy as np
import pytest

import paddle2ov
from paddle2ov.testing.oracle import paddle

RANDOM = np.random.default_rng(0)


def drawn(*shapes):
    return [(RANDOM.uniform(-1, 1, shape).astype(np.float32),) for shape in shapes]


class Recognizer(paddle.nn.Layer):
    """The shape of a text recognizer: convolutions, a recurrent layer, attention, a classifier."""

    def __init__(self):
        super().__init__()
        nn = paddle.nn
        self.features = nn.Sequential(
            nn.Conv2D(3, 8, 3, stride=2, padding=1),
            nn.BatchNorm2D(8),
            nn.Hardswish(),
            nn.Conv2D(8, 8, 3, padding=1, groups=8),
            nn.MaxPool2D(2, ceil_mode=True),
        )
        self.recurrent = nn.LSTM(8, 4, num_layers=2, direction="bidirect")
        self.attention = nn.TransformerEncoderLayer(8, 2, 16, activation="gelu")
        self.head = nn.Linear(8, 5)

    def forward(self, image):
        columns = self.features(image).mean(2).transpose([0, 2, 1])
        logits = self.head(self.attention(self.recurrent(columns)[0]))
        return paddle.nn.functional.softmax(logits), logits.argmax(-1)


@pytest.fixture(autouse=True)
def seeded():
    paddle.seed(0)


def test_a_recognizer_with_dynamic_batch_and_width(matches_paddle):
    matches_paddle(Recognizer(), drawn((1, 3, 16, 32), (3, 3, 16, 21)), dynamic=[0, 3])


def test_a_classifier_of_paddles_own(matches_paddle):
    network = paddle.vision.models.shufflenet_v2_x0_25(num_classes=4)
    matches_paddle(network, drawn((1, 3, 32, 32), (2, 3, 32, 32)), dynamic=[0])


def test_a_static_model_carries_no_shape_subgraph(exported):
    model = paddle2ov.convert(exported(Recognizer(), *drawn((2, 3, 16, 32))[0]))
    assert "ShapeOf" not in {node.get_type_name() for node in model.get_ops()}


def noise(x):
    return x + paddle.rand([64]), x + paddle.rand([64])


def test_random_draws_differ_between_operators_runs_and_compilations(exported):
    x = np.zeros(64, np.float32)
    prefix = exported(noise, x)
    first, second = paddle2ov.load(prefix), paddle2ov.load(prefix)
    draws = [*first(x), *first(x), *second(x)]
    assert len({array.tobytes() for array in draws}) == 6
