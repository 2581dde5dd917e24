"""Reads a homework problem typed in a chat, and says how it was read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_uppercase
from typing import Any, Literal

from engine.bayes.densities import FAMILIES
from engine.bayes.polynomials import ZERO
from engine.bayes.problem import Problem
from engine.course.phrases import Phrases, load_phrases
from engine.errors import TutorError
from engine.solver.clauses import Clauses, take_clauses
from engine.solver.describing import describe
from engine.solver.layouts import by_class, plain_columns
from engine.solver.remarks import Remark, refuse_weighty, take_outcome, unread
from engine.solver.sentences import as_symbols
from engine.solver.spelling import respell
from engine.solver.statement import (
    class_problem,
    group_problem,
    read_density,
    read_number,
    with_other_class,
)
from engine.solver.tokens import UnreadableProblemError, lines, tokenise
from engine.solver.typed_classes import ClassReader, TypedClass
from engine.solver.typed_groups import SHARE, gives_posteriors, read_groups

__all__ = ["Reading", "SpreadQuestion", "UnreadableProblemError", "read_problem"]

LONGEST_TEXT, MOST_CLASSES, MOST_OUTCOMES = 1500, 6, 12
_ENDLESS_NUMBER = re.compile(r"[0-9]{40}")
_PAIRS = (("positive", "negative"), ("pos", "neg"), ("+", "-"), ("yes", "no"), ("heads", "tails"))
_OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}

Spread = Literal["variance", "sd"]


@dataclass(frozen=True, slots=True)
class Reading:
    problem: Problem
    # The problem said back, then anything that was assumed.
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SpreadQuestion:
    """Ask this, then read the same text again with `second_is`."""

    ask: str


def read_problem(
    text: str, second_is: Spread | None = None, say: Phrases | None = None
) -> Reading | SpreadQuestion:
    """Raises UnreadableProblemError, whose message is fit to send. A Reading can be solved."""
    say = say or load_phrases()
    if len(text) > LONGEST_TEXT:
        raise UnreadableProblemError(say("solve-too-long", most=LONGEST_TEXT))
    if digits := _ENDLESS_NUMBER.search(text):
        raise UnreadableProblemError(say("solve-unplaced", text=digits[0]))
    notes: list[str] = []
    with _worded(say):
        text = plain_columns(respell(text))
        is_table = gives_posteriors(text)
        text = text if is_table else as_symbols(by_class(text))
        clauses = take_clauses(text, say, x_names_rows=is_table)
        if is_table:
            remarks = [
                line
                for line in lines(tokenise(clauses.rest))
                if all(token.sort not in ("number", "chance") for token in line)
            ]
            problem = _from_groups(clauses, notes, say)
            refuse_weighty(remarks, problem.names + problem.outcomes, say)
        else:
            reader = ClassReader(say)
            classes, remarks = _named(reader.read(tokenise(clauses.rest)), say), reader.remarks
            refuse_weighty(remarks, [x for one in classes for x in (one.name, *one.table)], say)
            _complete_tables(classes, clauses, remarks, notes, say)
            problem = _from_classes(classes, clauses, second_is or "sd", notes, say)
            unsure = next(filter(_spread_is_unclear, classes), None)
            if unsure and not second_is:
                mean, value = unsure.named.get("mean", []) + unsure.unnamed
                written = f"N({mean}, {value})"
                return SpreadQuestion(say("solve-ask-spread", written=written, value=value))
        _check_size(len(problem.names), len(problem.outcomes), say)
        if problem.at is not None:
            problem.posterior(problem.at)
    notes += unread(remarks, problem.names + (problem.outcomes if is_table else ()), say)
    return Reading(problem, (*describe(problem, say), *notes))


@contextmanager
def _worded(say: Phrases, name: str = "") -> Iterator[None]:
    """Turns a fault in the numbers into a sentence for the learner."""
    try:
        yield
    except UnreadableProblemError:
        raise
    except TutorError as error:
        raise UnreadableProblemError(say("solve-invalid", name=name, cause=str(error))) from None


def _check_size(classes: int, outcomes: int, say: Phrases) -> None:
    if classes > MOST_CLASSES or outcomes > MOST_OUTCOMES:
        limits = {"classes": MOST_CLASSES, "outcomes": MOST_OUTCOMES}
        raise UnreadableProblemError(say("solve-too-many", **limits))


def _from_groups(clauses: Clauses, notes: list[str], say: Phrases) -> Problem:
    typed = read_groups(tokenise(clauses.rest), say)
    if len(typed) == 1 and SHARE not in (only := next(iter(typed.values()))):
        typed = {"x" if "x1" in typed else next(iter(typed)): {**only, SHARE: "1"}}
    elif typed and all(SHARE not in row for row in typed.values()):
        typed = {x: {**row, SHARE: f"1/{len(typed)}"} for x, row in typed.items()}
        notes.append(say("solve-assumed-shares"))
    if (
        not typed
        or clauses.priors
        or any(SHARE not in row or len(row) < 2 for row in typed.values())
    ):
        raise UnreadableProblemError(say("solve-ragged"))
    groups = {
        x: (read_number(row[SHARE]), {k: read_number(v) for k, v in row.items() if k != SHARE})
        for x, row in typed.items()
    }
    names = with_other_class(list({name: 0 for _, chances in groups.values() for name in chances}))
    costs, assumed = clauses.costs(names, say)
    notes += assumed
    return group_problem(groups, costs, clauses.at)


def _named(classes: list[TypedClass], say: Phrases) -> list[TypedClass]:
    if all(not one.name and not one.has_curve for one in classes):
        raise UnreadableProblemError(say("solve-nothing"))
    _check_size(len(classes), 0, say)
    spare = (letter for letter in ascii_uppercase if all(one.name != letter for one in classes))
    for one in classes:
        one.name = one.name[:40] or next(spare)
    return classes


def _complete_tables(
    classes: list[TypedClass],
    clauses: Clauses,
    remarks: list[Remark],
    notes: list[str],
    say: Phrases,
) -> None:
    """Fills in the outcome that goes without saying, and finds which one was observed."""
    spellings: dict[str, str] = {}
    for one in classes:
        if "likelihood" in one.named and not one.table:
            outcome = clauses.at if isinstance(clauses.at, str) else "x"
            one.table[outcome] = one.named.pop("likelihood")[0]
    # Phones capitalise, so case tells outcomes apart only where one table relies on it.
    if all(len(set(map(str.casefold, one.table))) == len(one.table) for one in classes):
        for one in classes:
            one.table = {spellings.setdefault(x.casefold(), x): p for x, p in one.table.items()}
    outcomes = list({outcome: 0 for one in classes for outcome in one.table})
    only = outcomes[0] if len(outcomes) == 1 and all(one.table for one in classes) else None
    if only:
        outcomes.append(_OPPOSITES.get(only.lower()) or say("solve-other-outcome"))
        notes.append(say("solve-assumed-outcome", x=outcomes[1]))
    if len(outcomes) == 2:
        for one in (one for one in classes if len(one.table) == 1):
            ((given, chance),) = one.table.items()
            one.table[outcomes[outcomes[0] == given]] = str(max(ZERO, 1 - read_number(chance)))
    clauses.at = clauses.at or take_outcome(remarks, outcomes, say) or only


def _from_classes(
    classes: list[TypedClass], clauses: Clauses, second_is: Spread, notes: list[str], say: Phrases
) -> Problem:
    if any(one.has_curve for one in classes):
        # Beside curves, a word and a number are not a likelihood but something not understood.
        for one in (one for one in classes if one.table):
            stray = " ".join(next(iter(one.table.items())))
            raise UnreadableProblemError(say("solve-unplaced", text=stray[-40:]))
    densities = []
    for one in classes:
        with _worded(say, one.name):
            densities.append(read_density(_density(one, second_is, say)))
    names = [one.name for one in classes]
    priors = _priors(classes, clauses, notes, say)
    costs, assumed = clauses.costs(names, say) if len(names) > 1 else (None, [])
    notes += assumed
    return class_problem(names, priors, densities, costs, clauses.at)


def _priors(
    classes: list[TypedClass], clauses: Clauses, notes: list[str], say: Phrases
) -> list[Fraction]:
    stated = {
        one.name: read_number(one.named["prior"][0]) for one in classes if "prior" in one.named
    }
    lacking = [one.name for one in classes if one.name not in stated]
    if bool(stated) + bool(clauses.priors) + clauses.equal_priors > 1:
        raise UnreadableProblemError(say("solve-two-priors"))
    if clauses.priors:
        return list(map(read_number, clauses.listed_priors([one.name for one in classes], say)))
    if not stated:
        notes += [] if clauses.equal_priors else [say("solve-assumed-equal")]
        return [Fraction(1, len(classes))] * len(classes)
    if len(lacking) > 1:
        raise UnreadableProblemError(say("solve-no-prior", names=lacking))
    notes += [say("solve-assumed-rest", name=name) for name in lacking]
    rest = max(ZERO, 1 - sum(stated.values(), ZERO))
    return [stated.get(one.name, rest) for one in classes]


def _density(one: TypedClass, second_is: Spread, say: Phrases) -> dict[str, Any]:
    """As a problem file would write it."""
    named = {key: values for key, values in one.named.items() if key != "prior"}
    spare = list(one.unnamed)
    family = one.family or ("normal" if named.keys() & {"sd", "variance", "cov"} else "")
    if one.is_prior_only and read_number(amount := one.named["prior"][0]) > 1:
        raise UnreadableProblemError(say("solve-unplaced", text=f"{one.name} {amount}"))
    if not family and "mean" in named:
        raise UnreadableProblemError(say("solve-no-spread", name=one.name))
    if not family and (named or not one.table):
        raise UnreadableProblemError(say("solve-no-density", name=one.name))
    # An sd of 10% beside a plain mean may be a share of that mean.
    if "%" in (sd := named.get("sd", [""])[0]) and "%" not in "".join(named.get("mean", spare)):
        raise UnreadableProblemError(say("solve-unplaced", text=sd))
    given: dict[str, Any] = {
        key: values[0] if len(values) == 1 else values for key, values in named.items()
    }
    if not family:
        family, given = "table", one.table
    elif family == "normal" and len(named.get("mean", [])) == 2 and "cov" not in named:
        raise UnreadableProblemError(say("solve-no-covariance", name=one.name))
    elif family == "normal" and ("cov" in named or len(spare) == 6):
        mean = named.get("mean") or [spare.pop(0) for _ in spare[:2]]
        cov = named.get("cov") or [spare.pop(0) for _ in spare[:4]]
        family, given = "normal2d", given | {"mean": mean, "cov": [cov[:2], cov[2:]]}
    else:
        order = FAMILIES[family][1]
        if family == "normal" and (
            spread := next((k for k in ("sd", "variance") if k in given), "")
        ):
            order = ("mean", spread)
        elif family == "normal":
            # N(10, 6²) spells out a variance, and N(10, √36) an sd.
            last = "".join(spare[-1:])
            order = ("mean", "variance" if "^" in last else "sd" if "sqrt" in last else second_is)
        _use_family_names(family, given)
        given |= {name: spare.pop(0) for name in order if name not in given and spare}
    if spare:
        raise UnreadableProblemError(say("solve-unplaced", text=spare[0]))
    return {family: given}


def _use_family_names(family: str, given: dict[str, Any]) -> None:
    if family == "exponential" and "scale" in given and "mean" not in given:
        given["mean"] = given.pop("scale")
    if family == "exponential" and isinstance(given.get("mean"), str) and "rate" not in given:
        mean = read_number(given.pop("mean"))
        if mean <= 0:
            raise TutorError("the mean must be above 0")
        given["rate"] = str(1 / mean)
    said, meant = ("mean", "location") if family == "cauchy" else ("location", "mean")
    if said in given and meant not in given:
        given[meant] = given.pop(said)


def _spread_is_unclear(one: TypedClass) -> bool:
    """The two readings agree where the number is 1."""
    if one.family != "normal" or one.named.keys() & {"sd", "variance", "cov"}:
        return False
    spread = one.unnamed[-1]
    spelt_out = "^" in spread or "sqrt" in spread
    return len(one.unnamed) <= 2 and not spelt_out and read_number(spread) != 1
