"""Present a profile as text, as a chart, and as the executed graph itself."""

from __future__ import annotations

from importlib import resources
from pathlib import Path
from typing import Any

import openvino as ov

from paddle2ov.files.saving import staged
from paddle2ov.running.runner import Runner

_ROWS, _SHAPES = 15, 4


def _conditions(profile: dict[str, Any]) -> list[str]:
    shapes = [", ".join(inputs) or "none" for inputs in profile["shapes"]]
    if rest := shapes[_SHAPES:]:
        shapes[_SHAPES:] = [f"and {len(rest)} more"]
    threads = f", {_counted(profile['threads'], 'thread')}" if profile["threads"] else ""
    return [
        f"mean of {_counted(profile['runs'], 'warm run')} in {profile['precision']}, "
        f"on {profile['device']}{threads}",
        f"inputs: {'; '.join(shapes)}",
    ]


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def as_text(profile: dict[str, Any]) -> str:
    lines = [f"{profile['ms']:.2f} ms a run, {profile['attributed']:.1%} attributed to operators"]
    lines += _conditions(profile)
    for title, rows in (("operator", profile["operators"]), ("layer", profile["layers"])):
        lines += ["", f"{'ms':>9} {'share':>6}  {title} (operators in its nodes)"]
        lines += [
            f"{row['ms']:9.3f} {row['share']:6.1%}  {row['name']} ({', '.join(row['operators'])})"
            for row in rows[:_ROWS]
        ]
        if rest := rows[_ROWS:]:
            ms, share = (sum(row[key] for row in rest) for key in ("ms", "share"))
            lines.append(f"{ms:9.3f} {share:6.1%}  {len(rest)} more")
    return "\n".join(lines)


def write_chart(profile: dict[str, Any], model: str, path: Path) -> None:
    import jinja2  # which converting never needs

    source = resources.files(__package__).joinpath("chart.html.j2").read_text(encoding="utf-8")
    page = jinja2.Template(source, autoescape=True, trim_blocks=True).render(
        profile=profile, model=model, conditions=_conditions(profile)
    )
    with staged(path) as folder:
        (folder / path.name).write_text(page, encoding="utf-8")


def write_execution_graph(runner: Runner, path: Path) -> None:
    with staged(path) as folder:
        ov.serialize(
            runner.compiled_model.get_runtime_model(), folder / path.name, folder / "unused.bin"
        )
