"""Shrink each find to a small program, and group those that look alike."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from paddle2ov.testing.installed import paddle_format
from scripts.graphs.graph import Graph
from scripts.graphs.hunting import Judged
from scripts.graphs.judging import Find
from scripts.graphs.trimming import trimmed

_SHRINKING_ATTEMPTS = 60
_SMALL = 8  # statements: a long hunt spends no more on a find of this size
_SHOWN_OF_A_KIND = 2


@dataclass(frozen=True)
class Signature:
    symptom: str
    families: frozenset[str]

    def __str__(self) -> str:
        return f"{' + '.join(sorted(self.families)) or 'no operator'}: {self.symptom}"


def _symptom(find: Find) -> str:
    """An error's last words, without the names and numbers that differ from graph to graph."""
    if find.stage not in ("raises", "does not compile"):
        return find.stage
    words = re.findall(r"(?<!\S)[A-Za-z]+(?=[\s.,:]|$)", find.detail.partition(": ")[2])
    return f"{find.stage} ({' '.join(words[-6:])})"


class Finds:
    def __init__(self, folder: Path, keep_going: bool) -> None:
        self._folder, self._keep_going = folder, keep_going
        self.counts: Counter[Signature] = Counter()

    def look_at(self, judged: Judged) -> bool:
        if (find := judged.verdict.find) is None:
            return True
        seen = {judged.graph.text: find}

        def fails(graph: Graph) -> bool:
            again = judged.judge.verdict(graph.text, find.how).find
            if again is None or again.stage != find.stage:
                return False
            seen[graph.text] = again
            return True

        graph, symptom = judged.graph, _symptom(find)
        if find.stage == "hangs":
            pass  # each attempt would take a minute
        elif not fails(graph):
            symptom += ", but not again"
        else:
            graph = trimmed(graph, fails)
            is_new = not self.counts[Signature(symptom, graph.families)]
            if is_new and (len(graph.statements) > _SMALL or not self._keep_going):
                other = trimmed(
                    judged.drawer.shrunk(judged.seed, fails, _SHRINKING_ATTEMPTS), fails
                )
                graph = min(graph, other, key=lambda item: len(item.text))
        signature = Signature(symptom, graph.families)
        self.counts[signature] += 1
        if self.counts[signature] <= _SHOWN_OF_A_KIND:
            self._report(judged, signature, graph, seen[graph.text])
        return self._keep_going

    def _report(self, judged: Judged, signature: Signature, graph: Graph, find: Find) -> None:
        program = f"# {signature}\n# {paddle_format()}, {' '.join(str(find).split())}\n{graph.text}"
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / f"{paddle_format()}-{judged.seed}.py"
        path.write_text(program, encoding="utf-8")
        print(f"Graph {judged.number}, saved as {path}:\n{program}", flush=True)
