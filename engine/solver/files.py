"""Solving a problem that is written in a YAML or JSON file."""

from pathlib import Path

from pydantic import TypeAdapter

from engine.course.files import read_model, read_yaml, suggest
from engine.course.phrases import load_phrases
from engine.errors import TutorError
from engine.solver import estimates
from engine.solver.solution import Solution
from engine.solver.statement import ClassStatement, GroupStatement
from engine.solver.working import solve

LARGEST_FILE = 200_000

# The field that marks each kind of problem.
_KINDS: dict[str, type[ClassStatement | GroupStatement | estimates.Exercise]] = {
    "classes": ClassStatement,
    "groups": GroupStatement,
    "points": estimates.NearestNeighbours,
    "coefficients": estimates.Logistic,
    "odds": estimates.Odds,
    "probability": estimates.Odds,
    "naive_classes": estimates.NaiveBayes,
    "tp": estimates.ConfusionCounts,
    "mean_of_train_and_test_error": estimates.TrainAndTest,
}


def solve_file(path: Path) -> Solution:
    if path.is_file() and path.stat().st_size > LARGEST_FILE:
        raise TutorError(f"{path}: a problem file can have at most {LARGEST_FILE:,} bytes")
    document = read_yaml(path)
    fields = list(document) if isinstance(document, dict) else []
    kind = next((kind for field, kind in _KINDS.items() if field in fields), None)
    if not kind:
        hint = next(filter(None, (suggest(field, _KINDS) for field in fields)), "")
        raise TutorError(f"{path}: there is no list of 'classes' in this file{hint}")
    stated = read_model(path, TypeAdapter(kind))
    try:
        if isinstance(stated, estimates.Exercise):
            return stated.solve(load_phrases())
        return solve(stated.problem())
    except TutorError as error:
        raise TutorError(f"{path}: {error}") from None
