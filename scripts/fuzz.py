"""Feed corrupted input to the readers or to the spec loader, and report what is not an `Error`."""

from __future__ import annotations

import argparse
import itertools
import sys
import time
import traceback
from functools import partial

from scripts.corruption import TARGETS
from scripts.isolation import DIED, Send, messages_from

_PATIENCE = 30


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=10_000, help="the first; each try has the next")
    arguments = parser.parse_args()
    deadline, seed = time.monotonic() + 60 * arguments.minutes, arguments.seed
    finds: dict[str, int] = {}
    while time.monotonic() < deadline:
        for message in messages_from(partial(_try, arguments.target, seed, deadline), _PATIENCE):
            if (
                message
                and finds.setdefault(f"{DIED} ({seed})" if message == DIED else message, seed)
                == seed
            ):
                print(f"seed {seed}: {message}", flush=True)
            seed += 1
    print(f"{arguments.target}: {seed - arguments.seed} tries, {len(finds)} finds")
    return 1 if finds else 0


def _try(target: str, first: int, deadline: float, send: Send) -> None:
    for seed in itertools.count(first):
        if time.monotonic() > deadline:
            return
        try:
            TARGETS[target](seed)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            send(f"{type(error).__name__} at {frame.filename}:{frame.lineno}")
        else:
            send("")


if __name__ == "__main__":
    sys.exit(main())
