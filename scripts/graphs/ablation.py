"""Show that the tester can fail: do without each detour, and see how soon that is noticed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from pathlib import Path

import paddle2ov
from scripts.graphs.hunting import Judged

_AT_RUN_TIME = {"engine"}


def detours() -> set[str]:
    """List the files of `cpu/faults`, and the other modules that ask whether they are on."""
    modules = Path(paddle2ov.__file__).parent.rglob("[!_]*.py")
    return {
        path.stem
        for path in modules
        if path.parent.name == "faults" or "fires(__name__)" in path.read_text(encoding="utf-8")
    }


class Ablation:
    """A detour changes only the graphs that call for it, so one hunt serves all detours."""

    def __init__(self, names: Collection[str] = ()) -> None:
        self.names = set(names) or detours()
        self.found: dict[str, tuple[int, str]] = {}
        self.tried: Counter[str] = Counter()

    def worth_running(self) -> set[str]:
        """Return the detours still sought, or none while one of them shows only in a run."""
        sought = self.names - self.found.keys()
        return set() if sought & _AT_RUN_TIME else sought

    def look_at(self, judged: Judged) -> bool:
        if judged.verdict.find is None:  # so that the detour is what makes the difference
            for name in (judged.verdict.fired & self.names) - self.found.keys():
                self.tried[name] += 1
                if find := judged.judge.verdict(judged.graph.text, off=[name]).find:
                    self.found.setdefault(name, (judged.number, find.stage))
                    print(f"Graph {judged.number}, without {name}: {find.stage}", flush=True)
        return self.found.keys() != self.names

    def table(self) -> str:
        lines = ["| Detour switched off | Graphs until found | Of which took it | Symptom |"]
        lines.append("| --- | --- | --- | --- |")
        for name in sorted(self.names):
            number, stage = self.found.get(name, ("not found", ""))
            lines.append(f"| `{name}` | {number} | {self.tried[name]} | {stage} |")
        return "\n".join([*lines, "", f"found {len(self.found)} of {len(self.names)}"])
