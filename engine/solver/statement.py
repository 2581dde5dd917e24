"""A problem as a file or a message states it, and the checks that make it a Problem."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, PlainValidator

from engine.bayes.densities import FAMILIES, Density, Normal
from engine.bayes.gaussian2d import Normal2D, Point
from engine.bayes.polynomials import ONE, ZERO
from engine.bayes.problem import Observation, Problem, Table, as_chances
from engine.bayes.rules import Costs
from engine.course.files import suggest
from engine.errors import TutorError
from engine.figures.descriptions import MOST_CLASSES
from engine.formulas.formula import compile_formula

MOST_OUTCOMES = 200
_LARGEST, _SMALLEST = 10**15, Fraction(1, 10**30)
_LONGEST_NUMBER = 60
# Floats cannot place a boundary under a curve any narrower than this share of its position.
_FINEST_SPREAD = Fraction(1, 10**12)
_SYNONYMS = {"std": "sd", "var": "variance", "gaussian": "normal"}
_ABSENT = (None, "", "null", "~")


def read_number(written: object) -> Fraction:
    """Takes `0.25`, `1/4`, `25%`, `0,25` and arithmetic such as `sqrt(2)`."""
    if not isinstance(written, str):
        raise TutorError("expected a single number here")
    if len(written) > _LONGEST_NUMBER:
        raise TutorError(f"a number can have at most {_LONGEST_NUMBER} characters")
    text = written.strip()
    thousands = re.fullmatch(r"[-−+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text)
    try:
        value = compile_formula(text.replace(",", "" if thousands else ".")).evaluate({})
    except TutorError:
        raise TutorError(f"'{written}' is not a number that can be worked out") from None
    if value and not _SMALLEST <= max(value, -value) <= _LARGEST:
        raise TutorError(f"{written} is out of range: sizes run from 1e-30 to 1e15")
    return Fraction(repr(value)) if isinstance(value, float) else value


def located(function: Callable[[Any], Any]) -> PlainValidator:
    """Lets pydantic say where in the file a TutorError arose."""

    def validate(value: Any) -> Any:
        try:
            return function(value)
        except TutorError as error:
            raise ValueError(str(error)) from None

    return PlainValidator(validate)


def read_density(written: object) -> Density | Table | Normal2D:
    known = [*FAMILIES, "table", "normal2d"]
    if not isinstance(written, Mapping) or len(written) != 1:
        raise TutorError("give one density, such as {normal: {mean: 0, sd: 1}}")
    ((name, given),) = written.items()
    family = _SYNONYMS.get(name.lower(), name.lower())
    if family not in known:
        hint = suggest(family, known) or f" (there are: {', '.join(known)})"
        raise TutorError(f"there is no density called '{name}'{hint}")
    if not isinstance(given, Mapping) or not given:
        raise TutorError(f"{family} needs named values, as in {{normal: {{mean: 0, sd: 1}}}}")
    if family == "table":
        chances = as_chances([read_number(value) for value in given.values()], "the likelihoods")
        return Table(dict(zip(given, chances, strict=True)))
    given = {_SYNONYMS.get(key, key): value for key, value in given.items()}
    if family == "normal2d":
        mean, cov = _parameters(family, given, ("mean", "cov"))
        if not isinstance(cov, list) or len(cov) != 2:
            raise TutorError("the covariance needs two rows, as in [[1, 0], [0, 1]]")
        rows = (_pair(cov[0], "each covariance row"), _pair(cov[1], "each covariance row"))
        return Normal2D(_pair(mean, "the mean"), rows)
    make, names = FAMILIES[family]
    if family == "normal" and "variance" in given:
        make, names = Normal, ("mean", "variance")
    density = make(*map(read_number, _parameters(family, given, names)))
    low, high = density.bulk
    if high - low < _FINEST_SPREAD * max(abs(low), abs(high)):
        raise TutorError("the spread is under 1e-12 of the centre; shift x nearer to 0")
    if isinstance(density, Normal):
        # An sd of sqrt(2) means a variance of exactly 2.
        simple = density.variance.limit_denominator(1000)
        if abs(simple - density.variance) < 1e-15 * simple:
            return Normal(density.mean, simple)
    return density


def _parameters(family: str, given: Mapping[str, Any], names: tuple[str, ...]) -> list[Any]:
    takes = f"{family} takes {' and '.join(names).replace(' and', ',', len(names) - 2)}"
    for name in given:
        if name not in names:
            raise TutorError(f"{takes}, not {name}")
    for name in names:
        if name not in given:
            raise TutorError(f"{takes}, but the {name} is missing")
    return [given[name] for name in names]


def _pair(written: object, what: str) -> Point:
    if not isinstance(written, list) or len(written) != 2:
        raise TutorError(f"{what} needs two numbers, as in [1, 2]")
    return read_number(written[0]), read_number(written[1])


Exact = Annotated[Fraction, located(read_number)]
Name = Annotated[str, Field(min_length=1, max_length=40)]


class Stated(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class StatedClass(Stated):
    name: Name
    prior: Exact
    density: Annotated[Any, located(read_density)]


class ClassStatement(Stated):
    classes: list[StatedClass] = Field(max_length=MOST_CLASSES)
    costs: Any = None
    at: Any = None

    def problem(self) -> Problem:
        names, priors, densities = (
            [getattr(one, field) for one in self.classes] for field in ("name", "prior", "density")
        )
        return class_problem(names, priors, densities, self.costs, self.at)


class StatedGroup(Stated):
    x: Name
    share: Exact
    posterior: dict[Name, Exact] = Field(max_length=MOST_CLASSES)


class GroupStatement(Stated):
    groups: list[StatedGroup] = Field(min_length=1, max_length=MOST_OUTCOMES)
    costs: Any = None
    at: Any = None

    def problem(self) -> Problem:
        check_distinct([group.x for group in self.groups], "values of x")
        groups = {group.x: (group.share, group.posterior) for group in self.groups}
        return group_problem(groups, self.costs, self.at)


def class_problem(
    names: Sequence[str],
    priors: Sequence[Fraction],
    densities: Sequence[Any],
    costs: object,
    at: object,
    *,
    gave_posteriors: bool = False,
) -> Problem:
    if len(names) < 2:
        raise TutorError(f"a problem needs at least two classes, but this has {len(names)}")
    if len(names) > MOST_CLASSES:
        raise TutorError(f"a problem can have at most {MOST_CLASSES} classes")
    check_distinct(names, "classes")
    if len({isinstance(one, Density) or type(one) for one in densities}) > 1:
        raise TutorError(
            "every class must describe the same x: all by tables, all by curves, or all in 2-D"
        )
    outcomes = list({key: 0 for one in densities if isinstance(one, Table) for key in one.chances})
    if len(outcomes) > MOST_OUTCOMES:
        raise TutorError(f"the tables can have at most {MOST_OUTCOMES} outcomes")
    _check_spellings(outcomes, [one for one in densities if isinstance(one, Table)])
    return Problem(
        tuple(names),
        as_chances(priors, "the priors"),
        tuple(densities),
        _costs(costs, len(names)),
        _observation(at, outcomes, in_plane=isinstance(densities[0], Normal2D)),
        gave_posteriors,
    )


def group_problem(
    groups: Mapping[str, tuple[Fraction, Mapping[str, Fraction]]], costs: object, at: object
) -> Problem:
    """From each x's P(x) and posteriors. With one class named, the other takes the rest."""
    shares = as_chances([share for share, _ in groups.values()], "the values of P(x)")
    stated = list(dict.fromkeys(name for _, chances in groups.values() for name in chances))
    names = with_other_class(stated)
    rows = []
    for x, (_, chances) in groups.items():
        known = [name for name in names if name in chances]
        rest = 1 - sum(chances.values(), ZERO) if len(known) == len(names) - 1 else ZERO
        row = [chances.get(name, max(rest, ZERO)) for name in names]
        rows.append(as_chances(row, f"the chances of the classes at {x}"))
    joint = [
        [share * row[k] for share, row in zip(shares, rows, strict=True)] for k in range(len(names))
    ]
    priors = [sum(column, ZERO) for column in joint]
    tables = [
        Table({x: cell / (prior or ONE) for x, cell in zip(groups, column, strict=True)})
        for column, prior in zip(joint, priors, strict=True)
    ]
    return class_problem(names, priors, tables, costs, at, gave_posteriors=True)


def with_other_class(names: list[str]) -> list[str]:
    if len(names) != 1:
        return names
    return ["0", "1"] if names[0] in ("0", "1") else [names[0], f"not {names[0]}"]


def check_distinct(names: Sequence[str], what: str) -> None:
    for index, name in enumerate(names):
        if name in names[:index]:
            raise TutorError(f"two {what} are both called '{name}'")


def _plainly(outcome: str) -> str:
    """The same for `Yes` and `yes`, and for `1` and `1.0`."""
    return re.sub(r"^(-?[0-9]+)(?:\.0+|(\.[0-9]*[1-9])0+)$", r"\1\2", outcome.casefold())


def _check_spellings(outcomes: Sequence[str], tables: Sequence[Table]) -> None:
    """One outcome spelt two ways would seem to tell the classes apart perfectly."""
    firsts: dict[str, str] = {}
    for outcome in outcomes:
        first = firsts.setdefault(_plainly(outcome), outcome)
        if not any({first, outcome} <= table.chances.keys() for table in tables):
            raise TutorError(
                f"one table has '{first}' and another '{outcome}'; spell them alike, "
                "or list both in one table if they differ"
            )


def _costs(written: object, count: int) -> Costs | None:
    if written in _ABSENT:
        return None
    rows = written if isinstance(written, list) else []
    if len(rows) != count or any(not isinstance(row, list) or len(row) != count for row in rows):
        raise TutorError(
            f"costs need {count} rows of {count} numbers: "
            "a row for each decision and a column for each true class"
        )
    return tuple(tuple(map(read_number, row)) for row in rows)


def _observation(written: object, outcomes: list[str], *, in_plane: bool) -> Observation | None:
    if isinstance(written, str) and written in outcomes:
        return written
    if written in _ABSENT:
        return None
    if not outcomes:
        try:
            return _pair(written, "it") if in_plane else read_number(written)
        except TutorError as error:
            raise TutorError(f"the point to classify (at): {error}") from None
    alike = [one for one in outcomes if _plainly(one) == _plainly(str(written))]
    if len(alike) != 1:
        listed = ", ".join(outcomes[:12])
        raise TutorError(f"the outcome to classify (at) must be one of: {listed}")
    return alike[0]
