"""Train and export the example model, which tells a disc, a ring and a cross apart.

Under Paddle 3 it rewrites examples/shapes/, and under Paddle 2 examples/shapes_legacy/.
"""

from pathlib import Path

import numpy as np
import paddle
from paddle import nn

from paddle2ov.readers.messages import ProgramMessage

IS_LEGACY = paddle.__version__.startswith("2.")
FOLDER = Path(__file__).with_name("shapes_legacy" if IS_LEGACY else "shapes")
SIZE = 16


def pictures(labels, generator):
    """Draw each label's shape at a random place and size."""
    centre_y, centre_x = generator.uniform(6, SIZE - 6, (2, len(labels), 1, 1))
    radius = generator.uniform(3.5, 5.5, (len(labels), 1, 1))
    y, x = abs(np.arange(SIZE)[:, None] - centre_y), abs(np.arange(SIZE) - centre_x)
    disc = np.hypot(x, y) < radius
    shapes = [disc, disc & (np.hypot(x, y) > radius - 1.5), disc & (np.minimum(x, y) < 1)]
    return np.choose(labels[:, None, None], shapes)[:, None].astype(np.float32)


class Classifier(nn.Layer):
    def __init__(self):
        super().__init__()
        self.logits = nn.Sequential(
            nn.Conv2D(1, 8, 3, padding=1),
            nn.BatchNorm2D(8),
            nn.ReLU(),
            nn.Conv2D(8, 16, 3, stride=2, padding=1),
            nn.Hardswish(),
            nn.AdaptiveAvgPool2D(1),
            nn.Flatten(),
            nn.Linear(16, 3),
        )

    def forward(self, image):
        confidence, label = paddle.topk(nn.functional.softmax(self.logits(image)), 1)
        return label, confidence


def remove_call_stacks(path):
    """They hold the paths of the machine that exported the model."""
    program = ProgramMessage.FromString(path.read_bytes())
    for operator in program.blocks[0].operators:
        for attribute in operator.attrs:
            if attribute.name == "op_callstack":
                attribute.ClearField("strings")
    path.write_bytes(program.SerializeToString())


def main():
    paddle.seed(0)
    generator, model = np.random.default_rng(0), Classifier()
    optimizer = paddle.optimizer.Adam(0.02, parameters=model.parameters())
    for _ in range(200):
        labels = generator.integers(3, size=32)
        logits = model.logits(paddle.to_tensor(pictures(labels, generator)))
        nn.functional.cross_entropy(logits, paddle.to_tensor(labels)).backward()
        optimizer.step()
        optimizer.clear_grad()
    model.eval()
    image = paddle.static.InputSpec([None, 1, None, None], "float32", "image")
    paddle.jit.save(model, str(FOLDER / "inference"), [image])
    (FOLDER / "inference.pdiparams.info").unlink(missing_ok=True)
    if IS_LEGACY:
        remove_call_stacks(FOLDER / "inference.pdmodel")
    else:
        np.savez_compressed(FOLDER / "images.npz", image=pictures(np.arange(3), generator))


if __name__ == "__main__":
    main()
