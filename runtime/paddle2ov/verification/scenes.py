"""Draw pictures on which trained models find something, as u8 arrays of rows, columns and RGB."""

from __future__ import annotations

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from paddle2ov.core.program import Array

_WORDS = (
    *("Invoice", "total", "2048", "paper", "River", "north", "73.50", "window", "Table", "market"),
    *("green", "number", "Station", "1996", "quick", "letter", "Monday", "price", "jazz", "boxes"),
)
_TALLEST_LINE, _LINE = 64, 32
# Ellipses by their centre and radii, in units of the head's half height, and their colours.
_PORTRAIT = (
    ((0, 2.4, 1.7, 1.4), (40, 60, 120)),  # shoulders
    ((0, 1, 0.35, 0.4), (200, 150, 125)),  # neck
    ((0, -0.25, 0.85, 0.9), (50, 35, 25)),  # hair
    ((0, 0.1, 0.72, 0.9), (225, 175, 150)),  # face
    *(((x, -0.28, 0.19, 0.04), (70, 45, 35)) for x in (-0.3, 0.3)),  # brows
    *(((x, -0.1, 0.16, 0.08), (245, 240, 235)) for x in (-0.3, 0.3)),  # eyes
    *(((x, -0.1, 0.08, 0.08), (40, 30, 25)) for x in (-0.3, 0.3)),
    ((0, 0.25, 0.13, 0.07), (185, 130, 110)),  # nose
    ((0, 0.55, 0.26, 0.08), (165, 80, 80)),  # mouth
)


def picture(height: int, width: int, generator: np.random.Generator) -> Array:
    """A person and some things, before a blurred background."""
    corners = Image.fromarray(generator.integers(256, size=(4, 4, 3), dtype=np.uint8))
    image = corners.resize((width, height), Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(image)
    for shape in (pen.rectangle, pen.ellipse) * 4:
        x, y, across, down = generator.random(4) * [width, height, width / 3, height / 3]
        shape((x, y, x + across, y + down), tuple(generator.integers(256, size=3).tolist()))
    middle, unit = generator.uniform(0.4, 0.6, 2) * [width, height], min(height, width) / 4
    for (x, y, across, down), colour in _PORTRAIT:
        box = np.array([[x - across, y - down], [x + across, y + down]]) * unit + middle
        pen.ellipse(box.ravel().tolist(), colour)
    return _grainy(image, generator)


def text(height: int, width: int, generator: np.random.Generator) -> Array:
    """Printed lines, or one line if there is room for no more."""
    image = Image.new("RGB", (width, height), (245, 240, 230))
    line = height if height <= _TALLEST_LINE else _LINE
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(max(line * 0.65, 1))
    for top in range(0, height - line + 1, line):
        words = " ".join(generator.choice(_WORDS, width // line + 1))
        pen.text((line / 4, top + line / 8), words, (20, 25, 45), font)
    return _grainy(image, generator)


def noise(height: int, width: int, generator: np.random.Generator) -> Array:
    return generator.integers(256, size=(height, width, 3), dtype=np.uint8)


def _grainy(image: Image.Image, generator: np.random.Generator) -> Array:
    """Plain areas would make scores tie."""
    pixels = np.asarray(image)
    return np.asarray((pixels + generator.normal(0, 4, pixels.shape)).clip(0, 255), np.uint8)
