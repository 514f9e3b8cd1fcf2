"""Each check of the compiler, with its exact message and position."""

import pytest

from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.faults import SpecFaults
from sample_specs import DOUBLE, edited, with_rule

ADD = "Add(x, x)"
MACRO = (
    "macros:\n  twofold:\n    summary: Twice.\n    params: [v]\n    rules:\n      general:\n     "
    "   result: {}\n"
)


def rule(text):
    return edited("x * 4", text)


def with_tests(text):
    return f"{DOUBLE}tests:\n{text}\n"


FAULTS = {
    # YAML and the schema
    "not YAML": (
        rule("x if twice else x: 4"),
        "15:27: this is not YAML: mapping values are not allowed in this context; text that "
        "starts with a bracket or a quote, or holds `: `, needs quotes or `>-`",
    ),
    "not a mapping": ("- op\n", "1:1: expected a mapping with keys such as `op` and `rules`"),
    "unknown key": (DOUBLE + "limit: []\n", "18:1: unknown key `limit`; did you mean `limits`?"),
    "missing key": (edited("summary: Doubles a tensor.\n", ""), "1:1: `summary` is missing"),
    "duplicate key": (
        DOUBLE + "summary: Again.\n",
        "18:1: duplicate key `summary`; it first stands on line 2",
    ),
    "alias": (
        edited(
            "  - {format: pir}",
            "  - {format: pir, sets: &none []}\n  - {format: legacy, sets: *none}",
        ),
        "11:25: specs take no YAML aliases; use a signature or a macro",
    ),
    "unknown format": (
        edited("format: pir", "format: pri"),
        "11:14: `pri` is not one of pir, legacy; did you mean `pir`?",
    ),
    "target without opset": (
        edited("Add-1", "Add"),
        "3:11: expected an operation and the opset that defines it, such as `TopK-11`, not `Add`",
    ),
    "newer version": (
        "version: 3\nfuture: key\n" + DOUBLE,
        "1:10: this file is spec format version 3, and this paddle2ov reads up to version 2; "
        "upgrade paddle2ov",
    ),
    "list for an expression": (
        rule("[i for i in x]"),
        '15:10: YAML reads this expression as a list; quote it: "[i for i in x]"',
    ),
    "on for true": (
        edited("default: false", "default: on"),
        "7:32: expected a value of type bool, not `on`; write `true`",
    ),
    "yes for true": (
        DOUBLE + "partwise: yes\n",
        "18:11: expected true or false, not `yes`; write `true`",
    ),
    "number for text": (
        edited("type: bool, default: false", "type: str, default: 2.10"),
        "7:31: expected a value of type str, not `2.1`; put it in quotes",
    ),
    "empty expression": (rule(""), "15:9: this must not be empty"),
    # the signature
    "tensor without dtypes": (
        edited("{dtypes: [f32]}", "{}"),
        "5:3: the tensor `x` needs `dtypes`: a list, or `any`",
    ),
    "default for a tensor": (
        edited("[f32]}", "[f32], default: 1}"),
        "5:22: `default` does not apply to the type tensor",
    ),
    "unread attribute": (
        edited("attrs:\n", "attrs:\n  axis: {type: int}\n"),
        "7:3: no rule reads `axis`; use it, limit it with `only`, or give `ignore` a reason",
    ),
    "unread input": (
        edited("attrs:", "  y: {dtypes: any}\nattrs:"),
        "6:3: no rule reads `y`; use it, limit it with `only`, or give `ignore` a reason",
    ),
    "ignored but read": (
        edited("default: false", "ignore: No effect."),
        "7:3: `twice` is marked `ignore`, but a rule reads it",
    ),
    "keyword as a name": (
        edited("attrs:\n", "attrs:\n  lambda: {type: int, ignore: None.}\n"),
        "7:3: `lambda` is a keyword in expressions; choose another name",
    ),
    "one name twice": (
        edited("attrs:\n", "attrs:\n  out: {type: int, ignore: None.}\n"),
        "10:3: `out` already names an input, attribute or output",
    ),
    "unknown signature": (
        DOUBLE + "extends: unery\n",
        "18:10: unknown signature `unery`; did you mean `unary`?",
    ),
    "dtype rule of another kind": (
        edited("x.dtype", "x.rank"),
        "9:16: the dtype of `out` must be a dtype, and `x.rank` is a whole number",
    ),
    # names
    "no names": (
        edited("names:\n  - {format: pir}\n", ""),
        "1:1: `names` is missing: no format spells this operator",
    ),
    "unknown slot owner": (
        edited("format: pir", "format: legacy, twise: T"),
        "11:22: `twise` is no input, attribute or output of this spec; did you mean `twice`?",
    ),
    "unknown flag": (
        edited("format: pir", "format: pir, sets: [old]"),
        "11:26: `old` is no flag of this spec",
    ),
    "operands in legacy": (
        edited("format: pir", "format: legacy, operands: [x]"),
        "11:22: `operands` applies only to the pir format",
    ),
    "overlapping releases": (
        edited(
            "  - {format: pir}", "  - {format: pir, until: 3.10}\n  - {format: pir, since: 3.2}"
        ),
        "12:5: this entry covers releases that the one on line 11 covers; separate them with "
        "`since` and `until`",
    ),
    "flag never set": (
        edited("when: twice", "when: twice or old") + "flags: {old: Was different.}\n",
        "18:9: no `names` entry sets the flag `old`",
    ),
    "flag never read": (
        edited("format: pir", "format: pir, sets: [old]") + "flags: {old: Was different.}\n",
        "18:9: no rule reads the flag `old`",
    ),
    # targets
    "target never called": (
        edited("Add-1", "Add-1, Relu-1"),
        "3:18: Relu-1 is in `targets`, but no rule calls it",
    ),
    "call without a target": (
        rule("Unique(x)[0]"),
        "15:10: `Unique` is not in `targets`; add Unique-10",
    ),
    "target in a later opset": (
        edited("Add-1", "Add-13"),
        "3:11: OpenVINO defines no Add-13; it has Add-1",
    ),
    "misspelt attribute": (
        edited(ADD, "Add(x, x, auto_brodcast='none')"),
        "17:20: Add-1 has no attribute `auto_brodcast`; did you mean `auto_broadcast`?",
    ),
    "tensor as an attribute": (
        edited(ADD, "Add(x, x, auto_broadcast=x)"),
        "17:35: `auto_broadcast` of Add-1 must be known at conversion, and `x` is a tensor",
    ),
    # rules
    "output not given": (
        edited("    out: x * 4\n", ""),
        "13:3: the rule `again` does not give `out`",
    ),
    "not an output": (rule("x\n    outt: x"), "16:5: `outt` is not an output; did you mean `out`?"),
    "refusal with outputs": (
        rule("x\n    refuse: No."),
        "15:5: a rule that refuses has no outputs",
    ),
    "rule after an unconditional one": (
        DOUBLE + "  late:\n    out: x\n",
        "18:3: `late` can never apply: `general` before it has no `when`",
    ),
    "no last resort": (
        DOUBLE + "    when: not twice\n",
        "16:3: the last rule has a `when`; end with one that has none, or that says `refuse`",
    ),
    "unused step": (DOUBLE + "let:\n  spare: x + 1\n", "19:3: `spare` is never used"),
    "unused unpacked step": (rule("a\n    let:\n      a, b: x.shape"), "17:10: `b` is never used"),
    "step hides an input": (
        DOUBLE + "let:\n  x: x + 1\n",
        "19:3: `x` already has a meaning here; choose another name",
    ),
    # expressions
    "syntax": (rule("x * * 4"), "15:14: this is not an expression: invalid syntax"),
    "unknown name": (rule("x * twise"), "15:14: unknown name `twise`; did you mean `twice`?"),
    "YAML's true": (rule("x * true"), "15:14: unknown name `true`; did you mean `True`?"),
    "position in folded text": (
        rule(">-\n      x * 2\n      + x * nope"),
        "17:13: unknown name `nope`; did you mean `None`?",
    ),
    "position in quoted text": (rule("'x * zzz'"), "15:15: unknown name `zzz`"),
    "output read": (
        rule("out"),
        "15:10: `out` is an output, not a value; name the value in `let`",
    ),
    "unknown call": (
        rule("selct(twice, x, x)"),
        "15:10: unknown operation, macro or primitive `selct`; did you mean `select`?",
    ),
    "unknown property": (
        rule("x * x.ndim"),
        "15:14: there is no property `ndim`, only dtype, rank, shape, size, lengths, real, imag",
    ),
    "property of a number": (
        rule("x * twice.rank"),
        "15:14: `twice` is a truth value, so it has no `rank`",
    ),
    "branch on a tensor": (
        rule("x if x > 0 else x"),
        "15:15: `x > 0` is a tensor, which has no value at conversion; use `select` or "
        "`branch`, or `is None` for an optional input",
    ),
    "loop over a tensor": (
        rule("sum(v for v in x)"),
        "15:25: what is iterated over must be a list, and `x` is a tensor; `numbers` lists its "
        "elements, and `.shape` its dimensions",
    ),
    "equals None": (
        rule("x if twice == None else x"),
        "15:15: compare with None by `is` or `is not`, and with all else by `==`",
    ),
    "tuple": (
        rule("const((1, 2), f32)"),
        "15:16: the language has no tuples; write a list, in square brackets",
    ),
    "primitive's arguments": (rule("cast(x)"), "15:10: `cast` takes 2 arguments, by position"),
    "step that is no lambda": (
        rule("fold(x, [1], x)"),
        "15:15: expected a lambda with 2 plain parameters",
    ),
    "recorded rank of an input": (
        rule("x * recorded_rank(x)"),
        "15:28: `recorded_rank` takes the name of one of the operator's outputs",
    ),
    # macros
    "macro's arguments": (rule("align(x, 2)"), "15:10: `align` takes (operand, rank, axis)"),
    "unused macro": (DOUBLE + MACRO.format("v * 2"), "19:3: `twofold` is never used"),
    "unused macro parameter": (rule("twofold(x)") + MACRO.format("2"), "21:14: `v` is never used"),
    "recursion": (
        rule("twofold(x)") + MACRO.format("twofold(v)"),
        "19:3: `twofold` calls itself; use `fold` or `loop`",
    ),
    # tests
    "variable without values": (
        with_tests("  call: paddle.abs(x)"),
        "19:9: the variable `x` has no values; give it some under `vary`",
    ),
    "values without a variable": (
        with_tests("  call: paddle.abs(x)\n  vary: {x: [[2]], y: [1]}"),
        "20:20: the call has no variable `y`",
    ),
    "call without a result": (
        with_tests("  call: y = 1"),
        "19:9: this is not a call: it must end in an expression",
    ),
    "imitation without an answer": (
        with_tests("  examples:\n    old: {release: 2.4, x: [2]}"),
        "20:10: an example with `release` needs `expect`, `refused` or `raises`",
    ),
}


def faults_of(*paths):
    with pytest.raises(SpecFaults) as raised:
        compile_paths(paths, strict=True)
    return raised.value


def lines_of(error):
    return [f"{fault.position}: {fault.message}" for fault in error.faults]


def test_the_sample_is_sound(write):
    assert [spec.op for spec in compile_paths([write("s.yaml", DOUBLE)]).specs] == ["double"]


@pytest.mark.parametrize(("text", "expected"), FAULTS.values(), ids=FAULTS)
def test_fault(write, text, expected):
    assert lines_of(faults_of(write("s.yaml", text))) == [f"s.yaml:{expected}"]


@pytest.mark.parametrize(
    "expression",
    [
        "x * __import__('os').getpid()",
        "x * open('secret')",
        "x * eval('1')",
        "x * getattr(x, 'graph')",
        "x.__class__",
        "x.graph",
        "x.shape.append(1)",
        "x * (lambda: 1)()",
        "x * [len][0]([])",
        "x * len(f'{x}')",
        "(y := x)",
        "x * b.INF",
        "x * len([0 for x.dims in [1]])",
        "x * len([0 for x.shape[0] in [1]])",
        "fold(lambda s, i, z=open('f'): s, [], x)",
        "const(**{'value': x})",
        "x @ x",
    ],
)
def test_rules_cannot_reach_python(write, expression):
    assert {
        fault.position.line for fault in faults_of(write("s.yaml", with_rule(expression))).faults
    } >= {13}


def test_all_faults_of_all_files_are_reported_with_their_text(write):
    write("a.yaml", edited("Add-1", "Add-1, Relu-1", rule("x * y")))
    write("b.yaml", edited("op: double", "op: triple\nfamily: math"))
    assert str(faults_of(write("c.yaml", DOUBLE).parent)) == (
        "5 faults in the specs\n"
        "a.yaml:3:18: Relu-1 is in `targets`, but no rule calls it\n"
        "    targets: [Add-1, Relu-1]\n"
        "                     ^\n"
        "a.yaml:15:14: unknown name `y`\n"
        "        out: x * y\n"
        "                 ^\n"
        "b.yaml:2:1: unknown key `family`\n"
        "    family: math\n"
        "    ^\n"
        "c.yaml:1:5: the spec `double` is already defined at a.yaml:1:5\n"
        "    op: double\n"
        "        ^\n"
        "c.yaml:11:5: the pir operator `double` is already defined at a.yaml:1:5\n"
        "      - {format: pir}\n"
        "        ^"
    )


def test_the_ledger_lists_no_operator_that_has_a_spec(write):
    write("ledger.yaml", "left_out:\n  - {kind: training, reason: it trains, both: [double]}\n")
    assert lines_of(faults_of(write("s.yaml", DOUBLE).parent)) == [
        "ledger.yaml:2:48: the pir operator `double` is already accounted for at s.yaml:1:5"
    ]


def test_scalars_take_their_type_from_the_schema(write):
    text = edited("type: bool, default: false", "type: float, default: 1e-5")
    [spec] = compile_paths(
        [write("s.yaml", edited("format: pir", "format: pir, since: 2.10", text))]
    ).specs
    assert spec.parameters["twice"].default == 1e-5
    assert spec.names[0].since == (2, 10)


def test_a_file_saved_on_windows_has_the_same_positions(tmp_path):
    path = tmp_path / "s.yaml"
    path.write_bytes(("# é 模型\n" + rule("x * zzz")).replace("\n", "\r\n").encode("utf-8-sig"))
    [fault] = faults_of(path).faults
    assert (fault.position.line, fault.position.column) == (16, 14)
