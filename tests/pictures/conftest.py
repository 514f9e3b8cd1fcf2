from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image

from model_files import Pir


@pytest.fixture
def pixels(write):
    """The RGB pixels of a.png, which is 50 wide and 30 high."""
    array = np.random.default_rng(0).integers(256, size=(30, 50, 3), dtype=np.uint8)
    Image.fromarray(array).save("a.png")
    return array


@pytest.fixture
def echo(write):
    """Save a model whose output `got_NAME` is its input NAME, beside a config."""

    def save(config, name="inference.yml", **inputs):
        model = Pir()
        given = {
            key: (model.input(key, dims), dims)
            for key, dims in ({"image": (-1, 3, -1, -1)} | inputs).items()
        }
        copies = {f"got_{key}": model.op("assign", x, dims=d) for key, (x, d) in given.items()}
        model.outputs(**copies).save(Path("model"))
        if config:
            Path("model", name).write_text(yaml.safe_dump(config, allow_unicode=True), "utf-8")

    return save


@pytest.fixture
def fed(cli):
    """Return what `run` feeds such a model, with the image as rows, columns and channels."""

    def run(*flags, model="model", data="a.png"):
        cli("run", model, "--data", data, "-o", "out.npz", *flags)
        with np.load("out.npz") as file:
            got = {name.removeprefix("got_"): array for name, array in file.items()}
        return got | {"image": got["image"][0].transpose(1, 2, 0)}

    return run
