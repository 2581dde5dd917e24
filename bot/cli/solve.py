"""`bayes-tutor solve`: a problem's regions, error, working and figure."""

import json
from pathlib import Path
from typing import Annotated

import typer

from engine.errors import TutorError


def solve(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The problem, in YAML or JSON.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    figure: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Also draw the problem to this file.")
    ] = None,
) -> None:
    """Solve a classification problem, with working."""
    from engine.solver.files import solve_file

    solution = solve_file(file)
    if figure:
        from engine.figures.draw import draw_png

        if figure.exists() and figure.samefile(file):
            raise TutorError(f"{figure}: the figure would overwrite the problem")
        try:
            figure.write_bytes(draw_png(solution.figure))
        except OSError as error:
            raise TutorError(f"{figure}: {error.strerror}") from None
    working = [step.show for step in solution.steps]
    if as_json:
        typer.echo(json.dumps({**solution.facts, "working": working}, ensure_ascii=False))
        return
    numbered = [f"{number}. {line}" for number, line in enumerate(working, 1)]
    sections = {"Problem": solution.given, "Working": numbered, "Answer": solution.answers}
    typer.echo(
        "\n\n".join("\n  ".join([name, *lines]) for name, lines in sections.items() if lines)
    )
