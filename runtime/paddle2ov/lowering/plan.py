"""Match each operator with its translator, and give values that share storage one variable."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TypeAlias

from paddle2ov.builder import Spelling, Translator
from paddle2ov.lowering.binding import static_faults
from paddle2ov.packs import Registry
from paddle2ov.program import ArrayAccess, Block, Copy, If, Operator, Program, Variable, While

NO_SPEC = "no spec maps this operator"


@dataclass(eq=False, slots=True)
class Call:
    """An operator with a translator. `results` has the variables of each output of its spec."""

    operator: Operator
    translator: Translator
    spelling: Spelling
    inputs: dict[str, list[Variable]]
    results: list[list[Variable]]


@dataclass(eq=False, slots=True)
class Obstacle:
    """What cannot be lowered. It counts only if an output needs something that it writes."""

    operator: Operator
    causes: list[str]
    reads: list[Variable]
    writes: list[Variable]


@dataclass(eq=False, slots=True)
class Branching:
    origin: Operator
    condition: Variable
    then: list[Step]
    otherwise: list[Step]
    results: list[Variable] = field(default_factory=list)  # written in it, and read later


@dataclass(eq=False, slots=True)
class Looping:
    origin: Operator
    condition: Variable
    body: list[Step]
    results: list[Variable] = field(default_factory=list)  # carried from one pass to the next


Step: TypeAlias = Call | Obstacle | Copy | ArrayAccess | Branching | Looping


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    outputs: list[Variable]
    weight_updates: list[tuple[Variable, Operator]]


def resolve(program: Program, registry: Registry) -> Plan:
    resolver = _Resolver(program, registry)
    steps = resolver.block(program.body)
    outputs = resolver.places([variable for _, variable in program.outputs])
    return Plan(steps, outputs, resolver.weight_updates)


class _Resolver:
    def __init__(self, program: Program, registry: Registry) -> None:
        self.program, self.registry = program, registry
        self.common_attributes = registry.common_attributes()
        self.storage: dict[Variable, Variable] = {}
        self.weight_updates: list[tuple[Variable, Operator]] = []
        self.translators: dict[str, Translator | None] = {}

    def places(self, variables: list[Variable]) -> list[Variable]:
        return [self.storage.get(variable, variable) for variable in variables]

    def block(self, block: Block) -> list[Step]:
        steps: list[Step] = []
        for item in block:
            match item:
                case Operator():
                    steps += self._operator(item)
                case Copy():
                    steps.append(Copy(self.places(item.sources), self.places(item.targets)))
                case ArrayAccess():
                    steps.append(replace(item, operands=self.places(item.operands)))
                case If():
                    [condition] = self.places([item.condition])
                    sides = self.block(item.then), self.block(item.otherwise)
                    steps.append(Branching(item.origin, condition, *sides))
                case While():
                    steps.append(Looping(item.origin, item.condition, self.block(item.body)))
        return steps

    def _find(self, op: str) -> Translator | None:
        if op not in self.translators:
            self.translators[op] = self.registry.find(self.program.format, op)
        return self.translators[op]

    def _operator(self, operator: Operator) -> list[Step]:
        inputs = {slot: self.places(items) for slot, items in operator.inputs.items()}
        op = operator.type
        # With several results, only a spec can say which of them shares which operand's storage.
        is_twin = operator.in_place and len(operator.outputs) == 1 and self._find(op) is None
        if is_twin:
            op = op.removesuffix("_")
        translator = self._find(op)
        if translator is None:
            reason = self.registry.why_left_out(self.program.format, op)
            cause = f"it is left out: {reason}" if reason else NO_SPEC
            return [self._obstacle(operator, inputs, [cause])]
        spellings = [
            spelling
            for spelling in translator.spellings
            if (spelling.format, spelling.op) == (self.program.format, op)
            and spelling.covers(self.program.release)
        ]
        if not spellings:
            return [
                self._obstacle(operator, inputs, ["its spec does not cover the file's release"])
            ]
        fitting = (s for s in spellings if s.operands is None or len(s.operands) == len(inputs))
        spelling = next(fitting, spellings[0])
        if faults := static_faults(operator, translator, spelling, self.common_attributes):
            return [self._obstacle(operator, inputs, faults)]

        slots = [spelling.results.get(name, "") for name in translator.outputs]
        overwritten = "0" if is_twin else spelling.overwrites and spelling.slot(spelling.overwrites)
        if overwritten:
            self.storage.update(zip(operator.outputs[slots[0]], inputs[overwritten], strict=False))
        results = [self.places(operator.outputs.get(slot, [])) for slot in slots]
        self.weight_updates += [
            (item, operator) for items in results for item in items if item in self.program.weights
        ]
        read = {
            slot: inputs[slot]
            for name, parameter in translator.parameters.items()
            for slot in map(spelling.slot, spelling.sources[name])
            if slot in inputs and not parameter.ignored
        }
        return [
            *self._unmapped_outputs(operator, slots),
            Call(operator, translator, spelling, read, results),
        ]

    def _obstacle(
        self, operator: Operator, inputs: dict[str, list[Variable]], causes: list[str]
    ) -> Obstacle:
        reads = [item for items in inputs.values() for item in items]
        writes = [item for items in operator.outputs.values() for item in items]
        if operator.in_place:  # it may overwrite any of its operands
            writes += [item for item in reads if item not in self.program.weights]
        return Obstacle(operator, causes, reads, writes)

    def _unmapped_outputs(self, operator: Operator, mapped: list[str]) -> list[Step]:
        """Outputs that only training reads. One that is also an input is state left as it was."""
        unmapped = [slot for slot in operator.outputs if slot not in mapped]
        state = {item for items in operator.inputs.values() for item in items} if unmapped else ()
        return [
            Obstacle(
                operator,
                [f"the model reads its output {slot}, which the spec does not map"],
                reads=[],
                writes=[item for item in operator.outputs[slot] if item not in state],
            )
            for slot in unmapped
        ]
