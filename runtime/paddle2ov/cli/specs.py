"""`paddle2ov spec`. Each command imports the compiler itself, so that converting never does."""

from __future__ import annotations

import argparse
import shlex
from pathlib import Path

from paddle2ov.cli.options import Commands, add_command, at_least
from paddle2ov.cli.preparation import add_conversion, keywords_of
from paddle2ov.core.errors import OptionError


def add_commands(commands: Commands) -> None:
    summary = "Write, check and audit operator specs."
    group = commands.add_parser("spec", help=summary, description=summary)
    commands = group.add_subparsers(required=True, metavar="COMMAND")

    parser = add_command(
        commands, "new", _new, "spec new gap --from inference/ -o my_specs", takes_specs=False
    )
    parser.add_argument("op", metavar="OP", help="the operator's name in either format")
    parser.add_argument(
        "--from",
        dest="model",
        type=Path,
        metavar="MODEL",
        help="go by this model's use of it, not by the installed Paddle",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="PATH",
        help="a new file, or a folder for it (default: here)",
    )

    parser = add_command(commands, "check", _check, "spec check my_specs/gap.yaml --test")
    parser.add_argument(
        "paths",
        type=Path,
        nargs="*",
        metavar="PATH",
        help="files or folders (default: the built-in specs)",
    )
    parser.add_argument(
        "--test", action="store_true", help="also compare with the installed Paddle"
    )
    parser.add_argument(
        "--cases", type=at_least(1), metavar="N", help="cases to sample for each spec"
    )

    parser = add_command(commands, "show", _show, "spec show top_k_v2")
    parser.add_argument("op", metavar="OP", help="any of the operator's names")
    parser.add_argument(
        "--graph",
        nargs="*",
        metavar="NAME=VALUE",
        help="print the operations for these inputs and attributes instead: "
        "'x=f32[?,4]' y=weight:f32[8,4] transpose_y=true. For lists of tensors, repeat an "
        "input, or give an output's count: out=3",
    )
    parser.add_argument("--no-rewrites", action="store_true", help="leave them out of --graph")

    parser = add_command(commands, "macros", _macros, "spec macros align", takes_specs=False)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="print these, internal ones too, as a file that you can keep beside your specs",
    )

    parser = add_command(commands, "diff", _diff, "spec diff main specs")
    for side in ("old", "new"):
        parser.add_argument(side, metavar=side.upper(), help="a folder of specs, or a git revision")
    parser.add_argument(
        "--folder", default="specs", help="where a revision has its specs (default: specs)"
    )

    parser = add_command(commands, "audit", _audit, "spec audit -o audit --model inference/")
    parser.add_argument(
        "-o",
        "--output",
        dest="folder",
        type=Path,
        required=True,
        metavar="DIR",
        help="an empty folder, or an earlier audit's",
    )
    parser.add_argument("--model", type=Path, help="show just what touches this model")
    add_conversion(parser, "--model-output")


def _new(arguments: argparse.Namespace) -> int:
    """Start a spec, with its signature and names."""
    from paddle2ov_codegen.tools.new import write_draft

    if arguments.model:
        from paddle2ov_codegen.tools.draft_from_model import draft_from_model

        draft = draft_from_model(arguments.op, arguments.model)
    else:
        from paddle2ov.testing.installed import paddle_release

        paddle_release()  # says how to install Paddle, before the next line fails to import it
        from paddle2ov_codegen.tools.draft_from_paddle import draft_from_paddle

        draft = draft_from_paddle(arguments.op)
    path = write_draft(draft, arguments.output)
    print(
        f"wrote {path}; replace each TODO, then run: paddle2ov spec check {shlex.quote(str(path))}"
    )
    return 0


def _check(arguments: argparse.Namespace) -> int:
    """Report every fault in some specs."""
    from paddle2ov_codegen.tools.check import check

    if arguments.cases and not arguments.test:
        raise OptionError("--cases says how many cases --test runs, so it needs --test")
    return 0 if check(arguments.paths, arguments.specs, arguments.test, arguments.cases) else 1


def _show(arguments: argparse.Namespace) -> int:
    """Print an operator's mapping, with its shared signature and its macros."""
    from paddle2ov_codegen.tools.emitted import emitted
    from paddle2ov_codegen.tools.show import show

    if arguments.graph is None:
        print(show(arguments.op, arguments.specs), end="")
    else:
        rewrites = not arguments.no_rewrites
        print(emitted(arguments.op, arguments.graph, arguments.specs, rewrites), end="")
    return 0


def _macros(arguments: argparse.Namespace) -> int:
    """List the built-in macros and signatures that your specs may use."""
    from paddle2ov_codegen.tools.macros import copy_of, listing

    print(copy_of(arguments.names) if arguments.names else listing(), end="")
    return 0


def _diff(arguments: argparse.Namespace) -> int:
    """Say, as Markdown, what changed in meaning between two sets of specs."""
    from paddle2ov_codegen.tools.diff import diff

    print(diff(arguments.old, arguments.new, arguments.folder, arguments.specs))
    return 0


def _audit(arguments: argparse.Namespace) -> int:
    """Write all mappings as a static site, as JSON and as CSV."""
    from paddle2ov_codegen.tools.audit import audit
    from paddle2ov_codegen.tools.audit.site import write_site

    keywords = keywords_of(arguments)
    if arguments.model is None and keywords.keys() - {"specs"}:
        raise OptionError(
            "the flags of conversion say how to convert a model, so they need --model"
        )
    write_site(audit(arguments.model, **keywords), arguments.folder)
    print(f"wrote {arguments.folder / 'index.html'}")
    return 0
