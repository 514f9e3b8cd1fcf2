"""Follow run-time values through a mapping. The checker has told kinds, and what code is dead."""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeAlias

from paddle2ov.core.dtypes import COMPLEXES, FLOATS, DType
from paddle2ov_codegen.emissions import tables
from paddle2ov_codegen.emissions.steps import Flow, Sketch, Step, has_tensor, merged
from paddle2ov_codegen.inference.facts import Fact
from paddle2ov_codegen.inference.findings import Findings
from paddle2ov_codegen.model import Expression, Let, Macro, Mapping, Rule
from paddle2ov_codegen.vocabulary import OF_OUTPUTS, PRIMITIVES, Kind

Names: TypeAlias = dict[str, Flow]

_NONE: frozenset[str] = frozenset()
_ALWAYS_KNOWN = (
    *("all", "any", "is_constant", "is_same", "known", "len", "option", "range", "serial"),
    *("expected_shape", *OF_OUTPUTS),
)


@dataclass(frozen=True)
class _Called:
    """What a macro does with some kinds of arguments."""

    whole: Sketch
    used: list[int]  # of its parameters
    result: Flow


class Macros:
    def __init__(self) -> None:
        self.sketches: dict[Rule, list[Sketch]] = defaultdict(list)
        self._called: dict[object, _Called] = {}

    def call(self, macro: Macro, findings: Findings, given: list[Flow], complex: bool) -> _Called:
        kinds = tuple(has_tensor(flow) if flow else None for flow in given)
        if (key := (findings, kinds, complex)) not in self._called:
            names: Names = {
                name: (Step(str(name), "input" if is_tensor else "number"),)
                for name, is_tensor in zip(macro.params, kinds, strict=True)
                if is_tensor is not None
            }
            sketches = Tracer(macro.mapping, findings, self, complex).sketches(names)
            for rule, sketch in sketches.items():
                self.sketches[rule].append(sketch)
            whole = Sketch(merged(*(sketch.outputs for sketch in sketches.values())))
            used = [
                index
                for index, name in enumerate(macro.params)
                if name in names and names[name][0] in whole.steps
            ]
            result = merged(*(output.inputs for output in whole.outputs))
            self._called[key] = _Called(whole, used, result)
        return self._called[key]


class Tracer:
    def __init__(
        self, mapping: Mapping, findings: Findings, macros: Macros, has_complex: bool
    ) -> None:
        self.mapping, self.findings, self.macros = mapping, findings, macros
        self.has_complex = has_complex  # so a tensor of unknown dtype may be that
        self.facts: dict[ast.expr, list[Fact]] = defaultdict(list)
        self.calls: dict[ast.expr, dict[Findings, None]] = defaultdict(dict)
        for node, fact in findings.seen:
            self.facts[node].append(fact)
        for node, inner in findings.calls:
            self.calls[node][inner] = None
        self.is_optional = False

    def sketches(self, given: Names) -> dict[Rule, Sketch]:
        shared = self._defined(self.mapping.lets, given)
        return {
            rule: self._sketch(rule, self._defined(rule.lets, shared))
            for rule in self.findings.rules
        }

    def _sketch(self, rule: Rule, names: Names) -> Sketch:
        results = rule.results.items()
        return Sketch(tuple(Step(str(key), "output", self._whole(e, names)) for key, e in results))

    def _defined(self, lets: Iterable[Let], outer: Names) -> Names:
        names = dict(outer)
        for let in lets:
            names.update(dict.fromkeys(let.names, self._whole(let.value, names)))
        return names

    def _whole(self, expression: Expression, names: Names) -> Flow:
        self.expression = expression
        return self._flow(expression.tree, names)

    def _flows(self, nodes: Iterable[ast.expr | None], names: Names) -> list[Flow]:
        return [self._flow(node, names) for node in nodes if node]

    def _flow(self, node: ast.expr, names: Names) -> Flow:
        match node:
            case ast.Starred():
                return self._flow(node.value, names)
            case ast.Slice():
                return merged(*self._flows((node.lower, node.upper, node.step), names))
            case ast.Tuple() | ast.List():
                return merged(*self._flows(node.elts, names))
            case _ if node not in self.facts:
                return ()
            case ast.Name():
                return names.get(node.id, ())
            case ast.Attribute():
                return self._property(node.attr, self._flow(node.value, names))
            case ast.Call():
                return self._call(node, names)
            case ast.Dict():
                return self._any_of(node.values, names)
            case ast.IfExp():  # a test is settled at conversion, so it makes no node
                return self._any_of([node.body, node.orelse], names)
            case ast.BoolOp():
                return self._any_of(node.values, names)
            case ast.ListComp() | ast.GeneratorExp():
                for clause in node.generators:
                    names = names | self._bound(clause.target, clause.iter, names)
                return self._flow(node.elt, names)
            case ast.Subscript():
                return self._subscript(node, names)
            case ast.UnaryOp(op=ast.USub()):
                return self._computed("*", node, [node.operand], names)
            case ast.BinOp():
                symbol = tables.SYMBOLS[type(node.op)]
                return self._computed(symbol, node, [node.left, node.right], names)
            case ast.Compare() if type(node.ops[-1]) in tables.SYMBOLS:
                sides = [node.left, *node.comparators][-2:]
                return self._computed(tables.SYMBOLS[type(node.ops[-1])], node, sides, names)
        return ()

    @contextmanager
    def _optional(self, is_optional: bool) -> Iterator[None]:
        before = self.is_optional
        self.is_optional |= is_optional
        yield
        self.is_optional = before

    def _any_of(self, nodes: list[ast.expr], names: Names) -> Flow:
        with self._optional(sum(node in self.facts for node in nodes) > 1):
            return merged(*self._flows(nodes, names))

    def _bound(self, target: ast.expr, source: ast.expr, names: Names) -> Names:
        match target, source:
            case ast.Tuple([index, item]), ast.Call(ast.Name("enumerate"), [items]):
                return self._bound(index, ast.Constant(0), names) | self._bound(item, items, names)
            case ast.Tuple(parts), ast.Call(ast.Name("zip"), lists) if len(parts) == len(lists):
                pairs = zip(parts, lists, strict=True)
                return {k: v for pair in pairs for k, v in self._bound(*pair, names).items()}
        bound = (part.id for part in ast.walk(target) if isinstance(part, ast.Name))
        return dict.fromkeys(bound, self._flow(source, names))

    def _may_be(self, node: ast.expr, kind: Kind) -> bool:
        return any(fact.may_be(kind) for fact in self.facts.get(node, ()))

    def _is_tensor(self, node: ast.expr, flow: Flow) -> bool:
        is_sure = any(fact.is_surely(Kind.tensor) for fact in self.facts.get(node, ()))
        return is_sure or (self._may_be(node, Kind.tensor) and has_tensor(flow))

    def _may_hold(self, nodes: list[ast.expr], dtypes: Iterable[DType], if_unknown: bool) -> bool:
        return any(
            not fact.dtypes.isdisjoint(dtypes) if fact.dtypes else if_unknown
            for node in nodes
            for fact in self.facts.get(node, ())
            if fact.may_be(Kind.tensor)
        )

    def _operation(
        self, name: str, inputs: Flow, also: frozenset[str] = _NONE, sizes: frozenset[str] = _NONE
    ) -> Flow:
        return (Step(name, "operation", inputs, also | {name}, sizes, None, self.is_optional),)

    @staticmethod
    def _number(inputs: Flow, operations: frozenset[str]) -> Flow:
        return (Step("sizes", "number", inputs, for_sizes=operations),) if inputs else ()

    def _property(self, name: str, owner: Flow) -> Flow:
        if name in ("shape", "size"):
            product = {"Multiply"} if name == "size" else _NONE
            return self._number(owner, tables.OF_SHAPES | product)
        return () if name in ("dtype", "rank") else owner

    def _subscript(self, node: ast.Subscript, names: Names) -> Flow:
        flow = self._flow(node.value, names)
        if not self._is_tensor(node.value, flow):
            return flow
        either = flow if self._may_be(node.value, Kind.list | Kind.table) else ()
        parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        cuts = [p for p in parts if isinstance(p, ast.Slice) and (p.lower or p.upper or p.step)]
        plain = [p for p in parts if not isinstance(p, ast.Slice) and ast.unparse(p) != "..."]
        picks = [part for part in plain if self._may_be(part, Kind.number)]
        added = [part for part in plain if self._may_be(part, Kind.none)]
        with self._optional(bool(either)):
            for name, some in (("Slice", cuts), ("Gather", picks), ("Unsqueeze", added)):
                if some:
                    flow = self._operation(name, merged(flow, *self._flows(some, names)))
        return merged(flow, either)

    def _computed(self, word: str, node: ast.expr, operands: list[ast.expr], names: Names) -> Flow:
        """Trace an operator, or a primitive that takes tensors and numbers alike."""
        flows = self._flows(operands, names)
        inputs, name = merged(*flows), tables.MEANINGS[word]
        if not self._may_be(node, Kind.scalable):  # lists are joined, or repeated
            return inputs
        mirror = _NONE
        if word in tables.MIRRORS:  # Python turns a comparison round for the more special side
            (left, right), other = flows, tables.MEANINGS[tables.MIRRORS[word]]
            if not left and not self._is_tensor(operands[0], left):
                name = other
            elif right and any(self._may_be(side, Kind.number) for side in operands):
                mirror = frozenset([other])
        if not (self._is_tensor(node, inputs) and (inputs or word in tables.SYMBOLS.values())):
            if any(self._may_be(item, Kind.scalable) for item in operands) or word.isalpha():
                return self._number(inputs, tables.ON_NUMBERS.get(word, mirror) | {name})
            return ()  # lists are compared
        also, sizes = tables.ON_ANY.get(word, mirror), _NONE
        if self._may_hold(operands, FLOATS, True):
            also |= tables.ON_REALS.get(word, _NONE)
        if self._may_hold([node, *operands], COMPLEXES, self.has_complex):
            also |= tables.ON_COMPLEX.get(word, _NONE)
            sizes = tables.OF_SHAPES if "Broadcast" in also else _NONE
        if self._may_be(node, Kind.number):
            sizes |= tables.ON_NUMBERS.get(word, _NONE)
        with self._optional(name == "Convert"):
            return self._operation(name, inputs, also, sizes)

    def _call(self, node: ast.Call, names: Names) -> Flow:
        assert isinstance(node.func, ast.Name)
        name = node.func.id
        if macro := self.expression.macros.get(name):
            named = {item.arg: item.value for item in node.keywords}
            arguments = [*node.args, *(named[key] for key in macro.params[len(node.args) :])]
            return self._macro(node, macro, self._flows(arguments, names))
        if name in self.expression.operations:
            inputs = merged(*self._flows(node.args, names))
            is_padded = name in ("Pad", "Select", "SliceScatter")  # a real part among complex ones
            if is_padded and self._may_hold(node.args, COMPLEXES, self.has_complex):
                return self._operation(name, inputs, tables.ON_COMPLEX["cast"], tables.OF_SHAPES)
            return self._operation(name, inputs)
        return () if name in _ALWAYS_KNOWN else self._primitive(name, node, names)

    def _macro(self, node: ast.Call, macro: Macro, given: list[Flow]) -> Flow:
        ways = [self.macros.call(macro, way, given, self.has_complex) for way in self.calls[node]]
        whole = Sketch(merged(*(way.whole.outputs for way in ways))) if ways[1:] else ways[0].whole
        if not (result := merged(*(way.result for way in ways))):
            return ()
        inputs = merged(*(given[index] for way in ways for index in way.used))
        step = Step(
            f"{macro.name}()",
            "operation" if has_tensor(result) else "number",
            inputs,
            whole.on_tensors,
            whole.for_sizes,
            macro,
            self.is_optional,
        )
        return (step,)

    def _primitive(self, name: str, node: ast.Call, names: Names) -> Flow:
        arguments = node.args
        if PRIMITIVES[name].lambdas:
            return self._region(name, arguments, names)
        first = self._flow(arguments[0], names)
        if name in ("cast", "const") and first and not has_tensor(first):
            return (Step("sizes", "operation", first),)
        if name == "select" and not first and not self._is_tensor(arguments[0], first):
            return self._any_of(arguments[1:], names)
        if name in tables.MEANINGS:
            return self._computed(name, node, arguments, names)
        if name in ("float", "int", "numbers"):
            return self._number(first, tables.OF_FED_NUMBERS) if has_tensor(first) else first
        if name == "with_lengths":
            return merged(first, self._number(self._flow(arguments[1], names), _NONE))
        if name == "require":
            value = self._flow(arguments[1], names)
            if not first:
                return value
            guards = {"Multiply"}
            if self._may_hold([node], [DType.bool], True):
                guards.add("LogicalAnd")
            check = Step("check", "operation", merged(value, first), frozenset(guards))
            return (replace(check, for_sizes=tables.OF_CHECKS, is_optional=True),)
        return merged(first, *self._flows(arguments[1:], names))

    def _applied(self, function: ast.expr, names: Names, *given: Flow) -> Flow:
        assert isinstance(function, ast.Lambda)
        params = (param.arg for param in function.args.args)
        return self._flow(function.body, names | dict(zip(params, given, strict=True)))

    def _region(self, name: str, arguments: list[ast.expr], names: Names) -> Flow:
        if name == "branch":
            test, *sides = arguments
            flows = [self._flow(test, names), *(self._applied(side, names) for side in sides)]
            return self._operation("If", merged(*flows), sizes=tables.OF_CONDITIONS)
        if name == "once":
            return self._applied(arguments[1], names)
        counter = (Step("sizes", "number", for_sizes=tables.OF_SHAPES),)
        step, over, start, *proceed = arguments
        extent, state = self._flows((over, start), names)
        if name == "loop":
            state = (Step("state", "operation", state),)
            after = self._applied(step, names, counter, state)
            tests = [self._applied(test, names, state) for test in proceed]
            inputs = merged(after, extent, *tests) if after else merged(state, extent, *tests)
            return self._operation("Loop", inputs, frozenset(["If"]), tables.OF_CONDITIONS)
        after = self._applied(step, names, state, extent)
        if (bool(after), has_tensor(after)) != (bool(state), has_tensor(state)):
            after = self._applied(step, names, merged(state, after), extent)  # of a later pass
        return merged(after, state)
