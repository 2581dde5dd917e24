"""Exercises on the estimators: each is stated in a few numbers and solved by one formula."""

from abc import abstractmethod
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from engine.bayes import estimators, rules
from engine.bayes.problem import as_chances
from engine.course.phrases import Phrases
from engine.errors import TutorError
from engine.figures.descriptions import MOST_CLASSES, Figure, Neighbours, Spot
from engine.formulas.numbers import Number
from engine.solver.notation import factor, number, point, products, result
from engine.solver.pictures import bars
from engine.solver.solution import Solution, Step
from engine.solver.statement import Exact, Name, Stated, check_distinct, located, read_number

Count = Annotated[int, Field(ge=0, le=10**15)]
Inputs = Annotated[list[Exact], Field(min_length=1, max_length=50)]


class Exercise(Stated):
    @abstractmethod
    def solve(self, say: Phrases) -> Solution: ...


def _solution(lines: list[str], figure: Figure, facts: dict[str, Any]) -> Solution:
    return Solution((), tuple(map(Step, lines)), (), figure, facts)


def _labelled_point(written: object) -> tuple[list[Fraction], str]:
    if not isinstance(written, list) or len(written) < 2 or not isinstance(written[-1], str):
        raise TutorError("a point is its inputs and then its class, as in [1, 2, red]")
    if not 0 < len(written[-1]) <= 40:
        raise TutorError("a class's name has 1 to 40 characters")
    return [read_number(value) for value in written[:-1]], written[-1]


class NearestNeighbours(Exercise):
    points: list[Annotated[Any, located(_labelled_point)]] = Field(min_length=1, max_length=200)
    at: Inputs
    k: int = Field(ge=1)

    def solve(self, say: Phrases) -> Solution:
        places, labels = zip(*self.points, strict=True)
        if any(len(place) != len(self.at) for place in places):
            raise TutorError(f"every point needs {len(self.at)} inputs, as the one to classify has")
        if self.k > len(places):
            raise TutorError(f"k is {self.k}, but there are only {len(places)} points")
        if len(set(labels)) > MOST_CLASSES:
            raise TutorError(f"a problem can have at most {MOST_CLASSES} classes")
        chosen = estimators.nearest(places, self.at, self.k)
        votes = estimators.votes([labels[index] for index in chosen])
        picks = [name for name, count in votes.items() if count == max(votes.values())]
        lines = [
            say(
                "solve-knn-distance",
                point=point(place),
                name=label,
                square=factor(square := estimators.squared_distance(place, self.at)),
                result=result(rules.square_root(square)),
            )
            for place, label in self.points
        ]
        near = [point(places[index]) for index in chosen]
        lines.append(say("solve-knn-votes", k=self.k, near=near, votes=votes, picks=picks))
        shares = {name: Fraction(count, len(chosen)) for name, count in votes.items()}
        figure: Figure = bars(say("solve-title-votes"), shares, say, picks)
        if len(self.at) == 2:
            spots = tuple(Spot(x1=x1, x2=x2, label=label) for (x1, x2), label in self.points)
            query = Spot(x1=float(self.at[0]), x2=float(self.at[1]), label="x")
            figure = Neighbours(alt=lines[-1], points=spots, query=query, ring=self.k)
        tied = {"tied": picks} if len(picks) > 1 else {}
        return _solution(lines, figure, {"decision": picks[0], "votes": votes, **tied})


class Logistic(Exercise):
    intercept: Exact
    coefficients: Inputs
    at: Inputs

    def solve(self, say: Phrases) -> Solution:
        if len(self.at) != len(self.coefficients):
            raise TutorError(f"at needs {len(self.coefficients)} inputs, one for each coefficient")
        model = (self.intercept, self.coefficients, self.at)
        score = estimators.linear_score(*model)
        chance = estimators.logistic(score)
        working = products(zip(self.coefficients, self.at, strict=True))
        lines = [
            say(
                "solve-logistic-score",
                start=number(self.intercept),
                sum=working,
                result=result(score),
            ),
            say("solve-logistic-chance", power=number(-score), result=result(chance)),
        ]
        facts = {"score": float(score), "probability": float(chance)}
        if (half := estimators.first_input_at_half(*model)) is not None:
            lines.append(say("solve-logistic-half", result=result(half)))
            facts["x1_at_half"] = float(half)
        figure = bars(say("solve-title-chances"), {"0": 1 - chance, "1": chance}, say)
        return _solution(lines, figure, facts)


class Odds(Exercise):
    odds: Exact | None = None
    probability: Exact | None = None

    def solve(self, say: Phrases) -> Solution:
        lines, facts, chances = [], {}, {}
        if self.odds is not None:
            chances[f"odds {number(self.odds)}"] = chance = estimators.from_odds(self.odds)
            lines.append(say("solve-from-odds", odds=factor(self.odds), result=result(chance)))
            facts["probability"] = float(chance)
        if self.probability is not None:
            ratio = estimators.odds(self.probability)
            chances[f"odds {number(ratio)}"] = self.probability
            lines.append(say("solve-to-odds", p=factor(self.probability), result=result(ratio)))
            facts["odds"] = float(ratio)
        return _solution(lines, bars(say("solve-title-chances"), chances, say), facts)


class NaiveClass(Stated):
    name: Name
    prior: Exact
    likelihoods: Inputs


class NaiveBayes(Exercise):
    naive_classes: list[NaiveClass] = Field(min_length=2, max_length=MOST_CLASSES)

    def solve(self, say: Phrases) -> Solution:
        classes = self.naive_classes
        names = [one.name for one in classes]
        check_distinct(names, "classes")
        as_chances([one.prior for one in classes], "the priors")
        if len({len(one.likelihoods) for one in classes}) > 1:
            raise TutorError("every class needs one likelihood for each input")
        if any(like < 0 for one in classes for like in one.likelihoods):
            raise TutorError("a likelihood cannot be negative")
        scores = [estimators.naive_score(one.prior, one.likelihoods) for one in classes]
        if max(scores) > 1e300:
            raise TutorError("the likelihoods multiply to more than 1e300")
        posterior = dict(zip(names, rules.normalise(scores), strict=True))
        picks = [names[k] for k in rules.largest(scores)]
        lines = [
            say(
                "solve-naive-score",
                name=one.name,
                result=result(score),
                parts=[number(part) for part in (one.prior, *one.likelihoods)],
            )
            for one, score in zip(classes, scores, strict=True)
        ]
        chances = {name: result(chance) for name, chance in posterior.items()}
        lines.append(
            say("solve-posterior", x="x", parts=list(map(number, scores)), chances=chances)
        )
        lines.append(say("solve-decision", x="x", bills={}, picks=picks))
        facts = {
            "scores": [float(score) for score in scores],
            "posterior": [float(chance) for chance in posterior.values()],
            "decision": picks[0],
        }
        return _solution(lines, bars(say("solve-title-chances"), posterior, say, picks), facts)


class ConfusionCounts(Exercise):
    tn: Count
    fn: Count
    fp: Count
    tp: Count

    def solve(self, say: Phrases) -> Solution:
        shares = estimators.Confusion(self.tn, self.fn, self.fp, self.tp).shares()
        if not shares:
            raise TutorError("all four counts are 0")
        rates = {name: Fraction(*share) for name, share in shares.items()}
        lines = [
            say("solve-rate", rate=name, count=count, total=total, result=result(rates[name]))
            for name, (count, total) in shares.items()
        ]
        drawn: dict[str, Number] = {
            name: rates[name] for name in ("error", "sensitivity", "specificity") if name in rates
        }
        figure = bars(say("solve-title-rates"), drawn, say)
        return _solution(lines, figure, {name: float(rate) for name, rate in rates.items()})


class TrainAndTest(Exercise):
    k: int
    mean_of_train_and_test_error: Exact
    logistic_test_error: Exact

    def solve(self, say: Phrases) -> Solution:
        if self.k != 1:
            raise TutorError("the training error is known to be 0 only for k = 1")
        mean = self.mean_of_train_and_test_error
        errors: dict[str, Number] = {
            "logistic": self.logistic_test_error,
            "knn": estimators.one_nn_test_error(mean),
        }
        if not all(0 <= error <= 1 for error in errors.values()):
            raise TutorError("both test errors must come out between 0 and 1")
        picks = [name for name, error in errors.items() if error == min(errors.values())]
        lines = [
            say("solve-one-nn", mean=number(mean), result=result(errors["knn"])),
            say("solve-lower-test-error", other=number(errors["logistic"]), picks=picks),
        ]
        figure = bars(say("solve-title-test-errors"), errors, say, picks)
        return _solution(lines, figure, {"test_error": float(errors["knn"]), "decision": picks[0]})
