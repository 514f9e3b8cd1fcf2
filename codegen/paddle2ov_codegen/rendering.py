"""Render a pack of checked specs as Python modules."""

from __future__ import annotations

from collections import defaultdict
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2

from paddle2ov import builder
from paddle2ov.core import cases
from paddle2ov_codegen import functions, python
from paddle2ov_codegen.compiler import Pack
from paddle2ov_codegen.faults import Position
from paddle2ov_codegen.line_tables import line_table, positions_in
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Expression, Macro, Mapping, Spec
from paddle2ov_codegen.python import Naming, identifier
from paddle2ov_codegen.rewrites import rendering as rewrites
from paddle2ov_codegen.suites import Code

_ALWAYS_RESERVED = frozenset({"b", "float", "list", "output_dtypes", "translate"})


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("paddle2ov_codegen"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"literal": python.literal, "docstring": python.docstring}
    return environment


def _render(template: str, **context: Any) -> str:
    return _templates().get_template(f"{template}.py.j2").render(context)


def module_of(spec: Spec) -> str:
    """A spec's family is the folder that it lies in."""
    family = identifier(spec.path.parent.name)
    return f"{family}{'_' * (family in ('lib', 'ledger', rewrites.FOLDER))}.{identifier(spec.op)}"


def _origin(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def render_translators(pack: Pack, root: Path = SPECS) -> dict[str, str]:
    """Return the text of each module, by its path inside the package. `root` is specs/."""
    libraries: dict[Path, list[Macro]] = defaultdict(list)
    used = {macro for macro in pack.used_macros() if not macro.owner}
    for macro in sorted(used, key=lambda macro: macro.name.position):
        libraries[macro.name.position.path].append(macro)
    homes: dict[Path, str] = {}
    for path in libraries:
        name = identifier(path.stem)
        taken = name in (*homes.values(), *_ALWAYS_RESERVED)
        homes[path] = f"{name}_{len(homes)}" if taken else name

    files = {
        "__init__.py": _index(pack),
        "ledger.py": _render("ledger", ledger=pack.library.ledger),
    }
    for path, macros in libraries.items():
        module = _Module(macros, [macro.mapping for macro in macros], homes)
        files[f"lib/{homes[path]}.py"] = _render(
            "library", origin=_origin(path), **module.context(root, {})
        )
    for spec in pack.specs:
        files[module_of(spec).replace(".", "/") + ".py"] = _translator(spec, homes, root)
    for rewrite in pack.rewrites:
        if logic := rewrite.logic:
            macros = [logic.apply, *logic.macros]
            files[rewrites.module_path(rewrite)] = _render(
                "rewrite",
                origin=_origin(rewrite.path),
                **rewrites.module_context(rewrite.name, logic),
                **_Module(macros, [macro.mapping for macro in macros], homes).context(root, {}),
            )
    return files | {f"{Path(name).parent}/__init__.py": "" for name in files if "/" in name}


def _index(pack: Pack) -> str:
    index: dict[str, dict[str, str]] = {"pir": {}, "legacy": {}}
    for spec in pack.specs:
        for names in spec.names:
            index[names.format][names.op] = module_of(spec)
    attributes = {
        name: python.keywords(builder.Attribute, vars(attribute))
        for name, attribute in pack.library.attributes.items()
    }
    return _render("index", index=index, attributes=attributes, roots=rewrites.roots(pack.rewrites))


class _Module:
    """The imports, operations and macros that one generated module needs."""

    def __init__(
        self,
        macros: list[Macro],
        mappings: list[Mapping],
        homes: dict[Path, str],
        spec: Spec | None = None,
    ) -> None:
        self.macros = macros
        used: list[tuple[Mapping, Expression]] = [(m, e) for m in mappings for e in m.expressions()]
        used += [(spec.mapping, expression) for expression in spec.expressions()] if spec else []
        called = {macro for _, expression in used for macro in expression.macros.values()}
        foreign = {
            macro: homes[macro.name.position.path] for macro in called if macro not in macros
        }
        self.imports = sorted(set(foreign.values()))
        taken = _ALWAYS_RESERVED | {*self.imports}
        self.calls = {macro: f"{home}.{macro.name}" for macro, home in foreign.items()}
        # Other modules call a library's macros by name, so there the import gives way instead.
        self.aliases: dict[str, str] = {
            m.name: f"_{m.name}_module" for m in macros if not m.owner and m.name in self.imports
        }
        self.calls |= {
            m: f"{self.aliases[h]}.{m.name}" for m, h in foreign.items() if h in self.aliases
        }
        self.calls |= {
            m: f"_{m.name}_macro" if m.owner and m.name in taken else m.name for m in macros
        }
        self.reserved = frozenset(taken | {macro.name for macro in macros})
        targets = sorted({(name, m.targets[name].opset) for m, e in used for name in e.operations})
        names = [name for name, _ in targets]
        self.operations = {t: t[0] if names.count(t[0]) == 1 else f"{t[0]}_{t[1]}" for t in targets}

    def naming(self, mapping: Mapping) -> Naming:
        own = {
            n: self.operations.get((n, target.opset), n) for n, target in mapping.targets.items()
        }
        return Naming(self.calls, own, self.reserved)

    def context(self, root: Path, others: dict[str, list[Position]]) -> dict[str, Any]:
        """`others` has the positions for the module's functions that are not macros."""
        macros = [self._function(macro) for macro in self.macros]
        positions = others | {macro["name"]: positions_in(macro["cases"]) for macro in macros}
        return {
            "imports": [(name, self.aliases.get(name)) for name in self.imports],
            "operations": self.operations,
            "macros": macros,
            **line_table(positions, root),
        }

    def _function(self, macro: Macro) -> dict[str, Any]:
        naming = self.naming(macro.mapping)
        return {
            "name": self.calls[macro],
            "summary": macro.summary,
            "params": list(map(naming.variable, macro.params)),
            "cases": functions.cases(macro.label, macro.mapping, ["result"], naming),
        }


def _translator(spec: Spec, homes: dict[Path, str], root: Path) -> str:
    macros = list(spec.macros.values())
    module = _Module(macros, [macro.mapping for macro in macros], homes, spec)
    naming, read = module.naming(spec.mapping), spec.reads()
    asked = {name for expression in spec.expressions() for name in expression.recorded}
    recorded = tuple(name for name in spec.outputs if name in asked)
    params = [
        *(
            f"{naming.variable(n)}: {functions.annotation(p)}"
            for n, p in spec.parameters.items()
            if n in read
        ),
        *(f"{naming.variable(flag)}: bool" for flag in spec.flags),
        *(f"{naming.recorded(output)}: b.Recorded" for output in recorded),
    ]
    dtype_rules = list(spec.outputs.values())
    dtype_lets = spec.mapping.lets_for(dtype_rules)
    cases = functions.cases(spec.op, spec.mapping, spec.outputs, naming)
    positions = {
        "translate": positions_in(cases),
        "output_dtypes": [e.text.position for e in (*(s.value for s in dtype_lets), *dtype_rules)],
    }
    options = {
        "flags": tuple(spec.flags),
        "recorded": recorded,
        "partwise": spec.partwise,
        "suppresses": spec.suppresses,
    }
    return _render(
        "translator",
        spec=spec,
        origin=_origin(spec.path),
        params=params,
        cases=cases,
        dtype_steps=functions.Steps(naming).lines(dtype_lets),
        dtype_rules=list(map(naming.expression, dtype_rules)),
        parameters={
            name: python.keywords(builder.Parameter, vars(parameter) | {"passed": name in read})
            for name, parameter in spec.parameters.items()
        },
        outputs=tuple(spec.outputs),
        spellings=[python.keywords(builder.Spelling, vars(names)) for names in spec.names],
        options=python.keywords(builder.Translator, options),
        **module.context(root, positions),
    )


def render_tests(pack: Pack, package: str) -> dict[str, str]:
    """Return the text of each test module, by its path inside the tests' folder."""
    files = {test_path(s): _tests(pack, s, package) for s in pack.specs if pack.tests[s]}
    for rewrite in pack.rewrites:
        if rewrite.tests:
            context = rewrites.tests_context(rewrite, rewrite.tests)
            files[rewrites.test_path(rewrite)] = _render(
                "rewrite_tests", origin=_origin(rewrite.path), package=package, **context
            )
    return files


def test_path(spec: Spec) -> str:
    return module_of(spec).replace(".", "/test_") + ".py"


def _tests(pack: Pack, spec: Spec, package: str) -> str:
    groups = pack.tests[spec]
    names: dict[Code, str] = {}
    for group in groups:
        for role, code in [*group.calls.items(), ("where", group.where)]:
            if code and code not in names:
                suffix = f"_{role}" * (role == "where" or len(set(group.calls.values())) > 1)
                name = f"_{identifier(group.name)}{suffix}"
                names[code] = name + f"_{len(names)}" * (name in names.values())
    settings = partial(python.keywords, cases.Group)
    return _render(
        "tests",
        spec=spec,
        origin=_origin(spec.path),
        module=f"{package}.{module_of(spec)}",
        globals=sorted({name for code in names for name in code.globals}),
        functions=names,
        groups=[(group, settings(group.settings)) for group in groups],
    )
