"""`squeeze()` drops a dynamic axis too, on the calls where its size is 1."""

import pickle

import numpy as np
import pytest

import paddle2ov
from paddle2ov.cli import main
from paddle2ov.testing import assert_same, oracle
from paddle2ov.testing.oracle import F, paddle


class Classifier(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.features, self.head = paddle.nn.Conv2D(3, 4, 1), paddle.nn.Linear(4, 5)

    def forward(self, x):
        scores = self.head(F.adaptive_avg_pool2d(self.features(x), 1).squeeze())
        return F.softmax(scores), scores.argmax(-1), scores[0], scores.sum(-1)


def images(count, side=4):
    return np.random.default_rng(count).normal(size=(count, 3, side, side)).astype(np.float32)


@pytest.fixture
def classifier(exported):
    return exported(Classifier(), images(2), dynamic=[0, 2, 3])


def test_load_gives_paddles_answer_at_every_batch(classifier, tmp_path):
    runner = paddle2ov.load(classifier, cache_dir=tmp_path / "cache")
    for x in images(2), images(1), images(1, side=6), images(3):
        assert_same(runner(x), oracle.run(classifier, {"in0": x}))
    copy = pickle.loads(pickle.dumps(runner))
    assert_same(copy(images(1)), runner(images(1)))


def test_the_options_hold_for_the_other_rank(classifier):
    runner = paddle2ov.load(classifier, rename={"in0": "image"}, input_layout="NHWC", std=2)
    expected = oracle.run(classifier, {"in0": images(1) / 2})
    assert_same(runner(image=images(1).transpose(0, 2, 3, 1)), expected)


def pooled(x):
    return F.max_pool2d(x, 4).squeeze()


def test_a_size_of_one_may_arise_inside(exported):
    prefix = exported(pooled, images(2), dynamic=[2, 3])
    runner = paddle2ov.load(prefix)
    for x in images(2, side=8), images(2, side=4), images(2, side=5):
        assert_same(runner(x), oracle.run(prefix, {"in0": x}))


def test_saved_ir_names_the_operator_and_the_input_that_mends_it(classifier, tmp_path):
    paddle2ov.save(paddle2ov.convert(classifier), tmp_path / "ir.xml")
    with pytest.raises(paddle2ov.DataError, match=r"squeeze.* --input 'in0\[1,3,4,4\]'"):
        paddle2ov.load(tmp_path / "ir.xml")(images(1))


def test_run_gives_paddles_answer(classifier, tmp_path, capsys):
    np.savez(tmp_path / "in.npz", in0=images(1))
    assert main(["run", str(classifier), "--data", str(tmp_path / "in.npz")]) == 0
    assert "f32[5]" in capsys.readouterr().out
