"""Run the corpus's scorer on IR that `paddle2ov convert` saved and stock OpenVINO read back.

The first argument is the corpus's folder; the rest go to its score.py.
"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from typing import Any

from paddle2ov import cli
from scripts.corpus import module_of


def main() -> int:
    score = module_of(Path(sys.argv.pop(1)), "score")

    def saved_and_read_back(_: str, graph: Path) -> Any:
        with tempfile.TemporaryDirectory() as folder:
            target = Path(folder, "model.xml")
            if cli.main(["convert", str(graph), "-o", str(target)]):
                raise RuntimeError("paddle2ov convert failed")
            return score.ov.Core().read_model(target)

    score.convert = saved_and_read_back
    return int(score.main())


if __name__ == "__main__":
    sys.exit(main())
