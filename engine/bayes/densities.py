"""The densities of one number x.

Between its knots, each density is `line(x) · exp(exponent(x)) / divisor(x)` for three small
polynomials. That shared form is what lets any two be compared exactly.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, fields
from fractions import Fraction
from typing import ClassVar

from engine.bayes.polynomials import HALF, ONE, ZERO, Polynomial, evaluate
from engine.bayes.rules import square_root
from engine.errors import TutorError
from engine.formulas.numbers import Number, format_number


@dataclass(frozen=True, slots=True)
class Piece:
    """`line(x) · exp(exponent(x)) / divisor(x) / √(radicand · π^pi_power)`."""

    line: Polynomial
    exponent: Polynomial = (ZERO,)
    divisor: Polynomial = (ONE,)
    radicand: Fraction = ONE
    pi_power: int = 0

    @property
    def constant(self) -> Number:
        return math.sqrt(self.radicand * math.pi**self.pi_power) if self.pi_power else ONE


@dataclass(frozen=True)
class Density(ABC):
    family: ClassVar[str]

    @property
    def parameters(self) -> dict[str, Number]:
        """As a problem file names them."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @property
    def knots(self) -> tuple[Fraction, ...]:
        """Where the formula changes."""
        return ()

    @property
    def support(self) -> tuple[Number, Number]:
        knots = self.knots
        return (
            knots[0] if knots and not self.piece(knots[0] - 1) else -math.inf,
            knots[-1] if knots and not self.piece(knots[-1] + 1) else math.inf,
        )

    @property
    @abstractmethod
    def bulk(self) -> tuple[Fraction, Fraction]:
        """The stretch worth drawing."""

    @abstractmethod
    def piece(self, x: Fraction) -> Piece | None:
        """The formula that holds at x, or None outside the support."""

    @abstractmethod
    def below(self, x: Number) -> Number:
        """P(X ≤ x)."""

    def above(self, x: Number) -> Number:
        return 1 - self.below(x)

    def mass(self, low: Number, high: Number) -> Number:
        """P(low < X < high), taken from the nearer tail to keep its digits."""
        if low == -math.inf:
            return ONE if high == math.inf else self.below(high)
        if high == math.inf:
            return self.above(low)
        start = self.below(low)
        return self.above(low) - self.above(high) if start > HALF else self.below(high) - start

    def height(self, x: Number) -> Number:
        factor, exponent = self.split_height(x)
        return factor * math.exp(exponent) if exponent else factor

    def split_height(self, x: Number) -> tuple[Number, Fraction]:
        """The density as (factor, exponent), which far tails cannot round to 0."""
        point = Fraction(x)
        if not (piece := self.piece(point)):
            return ZERO, ZERO
        factor = evaluate(piece.line, point) / evaluate(piece.divisor, point)
        return factor / piece.constant, evaluate(piece.exponent, point)

    def _must_be_positive(self, name: str) -> None:
        if (value := getattr(self, name)) <= 0:
            raise TutorError(f"the {name} must be above 0, but it is {format_number(value)}")


def _check_ends(low: Fraction, high: Fraction) -> None:
    if low >= high:
        ends = f"{format_number(low)} and {format_number(high)}"
        raise TutorError(f"low must be below high, but they are {ends}")


def standard_normal_cdf(z: Number) -> Number:
    return math.erfc(-z / math.sqrt(2)) / 2 if z else HALF


@dataclass(frozen=True)
class Normal(Density):
    """Kept by its variance, which stays exact when the sd is a square root."""

    family = "normal"
    mean: Fraction
    variance: Fraction

    def __post_init__(self) -> None:
        self._must_be_positive("variance")

    @classmethod
    def from_sd(cls, mean: Fraction, sd: Fraction) -> "Normal":
        if sd <= 0:
            raise TutorError(f"the sd must be above 0, but it is {format_number(sd)}")
        return cls(mean, sd * sd)

    @property
    def sd(self) -> Number:
        return square_root(self.variance)

    @property
    def parameters(self) -> dict[str, Number]:
        return {"mean": self.mean, "sd": self.sd}

    @property
    def bulk(self) -> tuple[Fraction, Fraction]:
        reach = Fraction(self.sd) * Fraction(7, 2)
        return self.mean - reach, self.mean + reach

    def piece(self, x: Fraction) -> Piece:
        bend = -1 / (2 * self.variance)
        exponent = (bend * self.mean**2, -2 * bend * self.mean, bend)
        return Piece((ONE,), exponent, radicand=2 * self.variance, pi_power=1)

    def z(self, x: Number) -> Number:
        return _offset(x, self.mean) / self.sd

    def below(self, x: Number) -> Number:
        return standard_normal_cdf(self.z(x))

    def above(self, x: Number) -> Number:
        return standard_normal_cdf(-self.z(x))


@dataclass(frozen=True)
class Uniform(Density):
    family = "uniform"
    low: Fraction
    high: Fraction

    def __post_init__(self) -> None:
        _check_ends(self.low, self.high)

    @property
    def knots(self) -> tuple[Fraction, ...]:
        return self.low, self.high

    @property
    def bulk(self) -> tuple[Fraction, Fraction]:
        return self.low, self.high

    def piece(self, x: Fraction) -> Piece | None:
        return Piece((1 / (self.high - self.low),)) if self.low <= x <= self.high else None

    def below(self, x: Number) -> Number:
        return min(ONE, max(ZERO, _offset(x, self.low) / (self.high - self.low)))


@dataclass(frozen=True)
class Triangular(Density):
    family = "triangular"
    low: Fraction
    mode: Fraction
    high: Fraction

    def __post_init__(self) -> None:
        _check_ends(self.low, self.high)
        if not self.low <= self.mode <= self.high:
            raise TutorError(
                f"the mode must lie between low and high, but it is {format_number(self.mode)}"
            )

    @property
    def knots(self) -> tuple[Fraction, ...]:
        return self.low, self.mode, self.high

    @property
    def bulk(self) -> tuple[Fraction, Fraction]:
        return self.low, self.high

    def piece(self, x: Fraction) -> Piece | None:
        if not self.low <= x <= self.high:
            return None
        foot = self.low if x < self.mode or self.mode == self.high else self.high
        slope = 2 / ((self.high - self.low) * (self.mode - foot))
        return Piece((-slope * foot, slope))

    def below(self, x: Number) -> Number:
        if not self.low < x < self.high:
            return ZERO if x <= self.low else ONE
        foot = self.low if x < self.mode else self.high
        corner = _offset(x, foot) ** 2 / ((self.high - self.low) * abs(self.mode - foot))
        return corner if x < self.mode else 1 - corner


@dataclass(frozen=True)
class Exponential(Density):
    family = "exponential"
    rate: Fraction

    def __post_init__(self) -> None:
        self._must_be_positive("rate")

    @property
    def knots(self) -> tuple[Fraction, ...]:
        return (ZERO,)

    @property
    def bulk(self) -> tuple[Fraction, Fraction]:
        return ZERO, 4 / self.rate

    def piece(self, x: Fraction) -> Piece | None:
        return Piece((self.rate,), (ZERO, -self.rate)) if x >= 0 else None

    def below(self, x: Number) -> Number:
        return -math.expm1(-self.rate * x) if x > 0 else ZERO

    def above(self, x: Number) -> Number:
        return math.exp(-self.rate * x) if x > 0 else ONE


@dataclass(frozen=True)
class Laplace(Density):
    family = "laplace"
    mean: Fraction
    scale: Fraction

    def __post_init__(self) -> None:
        self._must_be_positive("scale")

    @property
    def knots(self) -> tuple[Fraction, ...]:
        return (self.mean,)

    @property
    def bulk(self) -> tuple[Fraction, Fraction]:
        return self.mean - 4 * self.scale, self.mean + 4 * self.scale

    def piece(self, x: Fraction) -> Piece:
        slope = (1 if x < self.mean else -1) / self.scale
        return Piece((1 / (2 * self.scale),), (-slope * self.mean, slope))

    def below(self, x: Number) -> Number:
        return _laplace_cdf(_offset(x, self.mean) / self.scale)

    def above(self, x: Number) -> Number:
        return _laplace_cdf(-_offset(x, self.mean) / self.scale)


@dataclass(frozen=True)
class Cauchy(Density):
    family = "cauchy"
    location: Fraction
    scale: Fraction

    def __post_init__(self) -> None:
        self._must_be_positive("scale")

    @property
    def bulk(self) -> tuple[Fraction, Fraction]:
        return self.location - 5 * self.scale, self.location + 5 * self.scale

    def piece(self, x: Fraction) -> Piece:
        divisor = (self.location**2 + self.scale**2, -2 * self.location, ONE)
        return Piece((self.scale,), divisor=divisor, pi_power=2)

    def below(self, x: Number) -> Number:
        return _cauchy_cdf(_offset(x, self.location) / self.scale)

    def above(self, x: Number) -> Number:
        return _cauchy_cdf(-_offset(x, self.location) / self.scale)


# Each family's constructor, and the names of its parameters in order.
FAMILIES: dict[str, tuple[Callable[..., Density], tuple[str, ...]]] = {
    "normal": (Normal.from_sd, ("mean", "sd")),
    "uniform": (Uniform, ("low", "high")),
    "triangular": (Triangular, ("low", "mode", "high")),
    "exponential": (Exponential, ("rate",)),
    "laplace": (Laplace, ("mean", "scale")),
    "cauchy": (Cauchy, ("location", "scale")),
}


def _offset(x: Number, origin: Fraction) -> Number:
    """x − origin, without rounding the origin first."""
    return float(Fraction(x) - origin) if isinstance(x, float) else x - origin


def _laplace_cdf(z: Number) -> Number:
    if not z:
        return HALF
    return math.exp(z) / 2 if z < 0 else 1 - math.exp(-z) / 2


def _cauchy_cdf(z: Number) -> Number:
    if isinstance(z, Fraction) and z in (-1, 0, 1):
        return HALF + z / 4
    return math.atan2(1, -z) / math.pi
