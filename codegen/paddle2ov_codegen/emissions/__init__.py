"""Work out from a spec alone which OpenVINO operations each of its rules can emit.

Rewrites and detours come on top of that. `evidence.py` holds the lists against converted graphs.
"""

from __future__ import annotations

from paddle2ov.core.dtypes import COMPLEXES
from paddle2ov_codegen.emissions.steps import Sketch, Step
from paddle2ov_codegen.emissions.tables import OF_FED_NUMBERS
from paddle2ov_codegen.emissions.tracing import Macros, Names, Tracer
from paddle2ov_codegen.faults import Fault, SpecFaults
from paddle2ov_codegen.inference import Inference
from paddle2ov_codegen.model import TENSOR_TYPES, Rule, Spec


class Emissions:
    def __init__(self) -> None:
        self._inference, self._macros = Inference(), Macros()

    def of_spec(self, spec: Spec) -> dict[Rule, Sketch]:
        """A rule that refuses, or that can never apply, has no entry."""
        try:
            return self._traced(spec)
        except RecursionError:
            cause = "its expressions and macros nest too deeply to follow"
            raise SpecFaults([Fault(spec.op.position, cause)]) from None

    def _traced(self, spec: Spec) -> dict[Rule, Sketch]:
        names: Names = {}
        for name, parameter in spec.parameters.items():
            if parameter.type in TENSOR_TYPES:
                names[name] = (Step(str(name), "input"),)
            elif not parameter.known and (parameter.is_input or _has_a_slot(spec, name)):
                names[name] = (Step(str(name), "number", for_sizes=OF_FED_NUMBERS),)
        findings = self._inference.findings_in(spec)
        has_complex = not spec.partwise and any(
            not set(COMPLEXES).isdisjoint([*(fact.dtypes or ()), *(fact.values or ())])
            for _, fact in findings.seen
        )
        return Tracer(spec.mapping, findings, self._macros, has_complex).sketches(names)

    def of_macro_rule(self, rule: Rule) -> list[Sketch]:
        """Return a sketch for each way in which the specs so far have called it."""
        return self._macros.sketches.get(rule, [])


def _has_a_slot(spec: Spec, attribute: str) -> bool:
    """Tell whether some file may feed it. Legacy files spell their slots with a capital."""
    return any(
        source[:1].isupper() or source in (names.operands or ())
        for names in spec.names
        for source in names.sources.get(attribute, ())
    )
