"""Run `paddle2ov verify` on each model of the corpus, with the inputs of its first run."""

from __future__ import annotations

import contextlib
import io
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np

from paddle2ov import cli
from paddle2ov.testing import oracle  # noqa: F401  # once, not in each child
from scripts.corpus import unpacked_models
from scripts.isolation import DIED, Send, messages_from

_PATIENCE = 300
_PASSED, _NO_ORACLE = "passed", "cannot be run by the installed Paddle"


def _verify(case: Path, send: Send) -> None:
    with np.load(case / "run0.npz") as run, tempfile.TemporaryDirectory() as folder:
        np.savez(f"{folder}/in.npz", **{key[3:]: run[key] for key in run if key.startswith("in:")})
        with contextlib.redirect_stdout(text := io.StringIO()), contextlib.redirect_stderr(text):
            status = cli.main(["verify", str(case), "--data", f"{folder}/in.npz"])
    cannot_run = status == 2 and "cannot run" in text.getvalue()
    send((_NO_ORACLE if cannot_run else "failed" if status else _PASSED, text.getvalue()))


def main() -> int:
    corpus, pattern = Path(sys.argv[1]), "".join(sys.argv[2:]) or "*"
    outcomes: Counter[str] = Counter()
    for case in unpacked_models(corpus, pattern):
        for message in messages_from(partial(_verify, case), _PATIENCE):
            outcome, printed = ("failed", DIED) if message == DIED else message
            outcomes[outcome] += 1
            if outcome != _PASSED:
                print(f"{case.name} {outcome}:\n{printed}", flush=True)
    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()))
    return 1 if outcomes["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
