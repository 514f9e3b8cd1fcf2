"""The inputs that `verify` makes up agree with each other and with the model."""

import numpy as np
import pytest

from paddle2ov.preparation.options import Options
from paddle2ov.readers import read_program
from paddle2ov.running.settings import Settings
from paddle2ov.testing import oracle
from paddle2ov.testing.oracle import F
from paddle2ov.verification.deployment import Deployment
from paddle2ov.verification.made_up import Content, InputMaker, Sizes
from paddle2ov.verification.scenes import picture, text


@pytest.fixture
def made_up(tmp_path):
    def make(build, scene=picture, **options):
        oracle.export(build, tmp_path / "model")
        deployment = Deployment(read_program(tmp_path / "model"), Options(**options), Settings())
        maker = InputMaker(deployment.program, deployment.inputs, deployment.conversion.steps)
        return maker.make(Sizes(2, 64, 96, 200), Content(scene), np.random.default_rng(0))

    return make


def detector(model):
    image = model.input("image", np.zeros((1, 3, 8, 8), np.float32), [0, 2, 3])
    sizes = [model.input(name, np.zeros((1, 2), np.float32), [0]) for name in ("im_shape", "scale")]
    return [image * 2, sizes[0] / sizes[1]]


def test_an_images_companions_describe_it(made_up):
    inputs = made_up(detector)
    assert inputs["image"].shape == (2, 3, 64, 96)
    assert inputs["im_shape"].tolist() == [[64, 96]] * 2
    assert inputs["scale"][0, 0] != inputs["scale"][0, 1]


def test_text_is_dark_on_light_in_the_callers_form(made_up):
    image = made_up(detector, text, input_type="u8", input_layout="NHWC")["image"]
    assert (image.dtype, image.shape) == (np.uint8, (2, 64, 96, 3))
    assert np.median(image[0]) > 200
    assert 0.02 < np.mean(image[0] < 100) < 0.3
    assert np.median(image[1]) < 200  # a picture, so that the samples cannot change places unseen


def test_ids_fill_their_tables_and_lengths_fit_their_sequences(made_up):
    def tagger(model):
        words, kinds, mask, positions = (
            model.input(name, np.zeros((1, 4), np.int64), [0, 1])
            for name in ("words", "kinds", "attention_mask", "position_ids")
        )
        lengths = model.input("n", np.ones(1, np.int64), [0])
        tables = [model.weight(np.ones((rows, 2), np.float32)) for rows in (17, 3, 512)]
        return [
            *map(F.embedding, (words.unsqueeze(0), kinds, positions), tables),
            mask * F.sequence_mask(lengths),
        ]

    inputs = made_up(tagger)
    assert set(inputs["words"].flat) == set(range(17))
    assert set(inputs["kinds"].flat) == {0, 1, 2}
    assert inputs["position_ids"].tolist() == [list(range(200))] * 2
    assert inputs["n"].tolist() == inputs["attention_mask"].sum(1).tolist() == [200, 150]
