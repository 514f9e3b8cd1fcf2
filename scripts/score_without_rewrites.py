"""Run the corpus's scorer on models that hold only what the mappings emit.

The first argument is the corpus's folder; the rest go to its score.py.
"""

from __future__ import annotations

import sys
from functools import partial
from pathlib import Path

import paddle2ov
from scripts.corpus import module_of


def main() -> int:
    score = module_of(Path(sys.argv.pop(1)), "score")
    for name in ("convert", "load"):  # for each of its ways
        setattr(paddle2ov, name, partial(getattr(paddle2ov, name), rewrites=False))
    return int(score.main())


if __name__ == "__main__":
    sys.exit(main())
