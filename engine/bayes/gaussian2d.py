"""Bell-shaped densities of two numbers, and the quadratic boundary between two of them."""

import math
from dataclasses import dataclass
from fractions import Fraction

from engine.bayes.polynomials import ONE
from engine.bayes.rules import log
from engine.errors import TutorError
from engine.formulas.numbers import Number, format_number

Point = tuple[Fraction, Fraction]

TERMS = ("x1**2", "x1*x2", "x2**2", "x1", "x2", "1")


@dataclass(frozen=True, slots=True)
class Conic:
    """The sum of `coefficients` × TERMS, plus ½ ln `ratio`."""

    coefficients: tuple[Fraction, ...]
    ratio: Fraction = ONE

    def __sub__(self, other: "Conic") -> "Conic":
        pairs = zip(self.coefficients, other.coefficients, strict=True)
        return Conic(tuple(a - b for a, b in pairs), self.ratio / other.ratio)

    def numbers(self) -> tuple[Number, ...]:
        *rest, constant = self.coefficients
        return *rest, constant if self.ratio == 1 else constant + log(self.ratio) / 2

    def about(self, origin: Point) -> "Conic":
        """The same function of x − origin."""
        a, b, c, d, e, f = self.coefficients
        u, v = origin
        level = (a * u + b * v + d) * u + (c * v + e) * v + f
        return Conic((a, b, c, 2 * a * u + b * v + d, 2 * c * v + b * u + e, level), self.ratio)

    @property
    def shape(self) -> str:
        """What the set where this changes sign looks like."""
        a, b, c, d, e, f = (Fraction(number) for number in self.numbers())
        if not (a or b or c):
            return "line" if d or e else "none"
        bend = 4 * a * c - b * b
        determinant = bend * f + b * d * e - a * e * e - c * d * d
        if bend < 0:
            return "hyperbola" if determinant else "lines"
        if bend > 0:
            return "none" if a * determinant >= 0 else "ellipse" if b or a != c else "circle"
        if determinant:
            return "parabola"
        return "lines" if d * d + e * e > 4 * (a + c) * f else "none"


@dataclass(frozen=True, slots=True)
class Normal2D:
    mean: Point
    cov: tuple[Point, Point]

    def __post_init__(self) -> None:
        (first, upper), (lower, second) = self.cov
        if upper != lower:
            entries = f"{format_number(upper)} and {format_number(lower)}"
            raise TutorError(
                f"the covariance must be symmetric, but has {entries} off its diagonal"
            )
        if min(first, second) < 0:
            raise TutorError("the covariance has a negative variance on its diagonal")
        if not self.determinant:
            raise TutorError("the covariance is singular: its determinant is 0")
        if self.determinant < 0:
            raise TutorError(
                "the covariance is not positive definite: "
                f"its determinant is {format_number(self.determinant)}"
            )

    @property
    def determinant(self) -> Fraction:
        return self.cov[0][0] * self.cov[1][1] - self.cov[0][1] ** 2

    @property
    def root(self) -> tuple[float, float, float]:
        """(p, q, r) such that mean + (p·u, q·u + r·v) has this density for standard u and v."""
        first, shared = self.cov[0]
        return math.sqrt(first), shared / math.sqrt(first), math.sqrt(self.determinant / first)

    def score(self, weight: Fraction = ONE) -> Conic:
        """ln(weight × density), less the ln 2π that every class shares."""
        (first, shared), (_, second) = self.cov
        size, zero = self.determinant, Fraction(0)
        centred = (-second / size / 2, shared / size, -first / size / 2, zero, zero, zero)
        return Conic(centred, weight**2 / size).about((-self.mean[0], -self.mean[1]))

    def split_height(self, at: Point) -> tuple[Number, Fraction]:
        exponent = self.score().about(at).coefficients[-1]
        return 1 / (math.tau * math.sqrt(self.determinant)), exponent

    def squared_distance(self, point: Point) -> Fraction:
        """From the mean, in this density's own standard deviations (Mahalanobis)."""
        return -2 * self.split_height(point)[1]
