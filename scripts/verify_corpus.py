"""Run `paddle2ov verify` on each model of the corpus, with no data but what it makes up."""

from __future__ import annotations

import argparse
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

from scripts.corpus import unpacked_models
from scripts.isolation import Send
from scripts.verifying import Journal, add_arguments, cheapest_first, isolated, verified

_OUTCOMES = {0: "passed", 1: "failed", 2: "got no verdict"}


def _verify(case: Path, flags: list[str], send: Send) -> None:
    start = time.process_time()
    status, printed = verified(case, *flags)
    send({"outcome": _OUTCOMES[status], "printed": printed, "seconds": time.process_time() - start})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to verify.")
    add_arguments(parser)
    arguments, flags = parser.parse_known_args()
    journal, outcomes = Journal(arguments.journal), Counter[str]()
    for case in cheapest_first(unpacked_models(arguments.corpus, arguments.pattern)):
        if journal.get(case.name).get("outcome") != "passed":
            journal.put(case.name, isolated(partial(_verify, case, flags)))
        record = journal.get(case.name)
        outcomes[record["outcome"]] += 1
        if record["outcome"] != "passed":
            print(f"{case.name} {record['outcome']}:\n{record.get('printed', '')}", flush=True)
    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()))
    return int(outcomes.keys() != {"passed"})


if __name__ == "__main__":
    sys.exit(main())
