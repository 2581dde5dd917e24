"""`bayes-tutor check`"""

from pathlib import Path
from typing import Annotated

import typer

from engine.errors import TutorError


def check(
    path: Annotated[
        Path | None, typer.Argument(help="A folder or a skill file. Default: the one in use.")
    ] = None,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="List each template's usable draws.")
    ] = False,
) -> None:
    """Validate a curriculum and exercise each question over many draws."""
    from bot.settings import load_settings
    from engine.course.check import check_course
    from engine.course.load import load_course

    course = load_course(path or load_settings().curriculum)
    findings = check_course(course)
    for sample in findings.samples if verbose else []:
        typer.echo(
            f"{sample.template}: {sample.usable} of {sample.tried} draws usable, "
            f"{sample.distinct} distinct"
        )
    if findings.faults:
        raise TutorError("the curriculum has faults:\n" + "\n".join(findings.faults))
    typer.echo(
        f"No faults. Skills: {len(course.skills)}. Templates: {len(course.templates)}. "
        f"Own-words prompts: {len(course.prompts)}. "
        f"Distinct questions tried: {sum(sample.distinct for sample in findings.samples):,}."
    )
