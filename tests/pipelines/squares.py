"""A script whose letters r, g and b are squares of that colour."""

import numpy as np

BGR = {"b": (255, 0, 0), "g": (0, 255, 0), "r": (0, 0, 255)}
# Three batches, which are not in the order of their widths.
LINES = ["".join("rgb"[(line + i * i) % 3] for i in range(4 + line * 5 % 14)) for line in range(14)]
_SIZE, _PITCH, _LINE_PITCH = 20, 32, 64


def page(lines=LINES):
    picture = np.full((_LINE_PITCH * (len(lines) + 1), 640, 3), 255, np.uint8)
    for row, line in enumerate(lines):
        for column, letter in enumerate(line):
            top, left = 40 + row * _LINE_PITCH, 40 + column * _PITCH
            picture[top : top + _SIZE, left : left + _SIZE] = BGR[letter]
    return picture
