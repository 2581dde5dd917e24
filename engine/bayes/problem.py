"""A classification problem: classes with priors and densities, optional costs and observation."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.bayes import rules
from engine.bayes.densities import Density
from engine.bayes.gaussian2d import Normal2D, Point
from engine.bayes.polynomials import ONE, ZERO
from engine.errors import TutorError
from engine.formulas.numbers import Number

# Room for 1/3 written out as 0.333333.
_ROUNDING = Fraction(1, 100_000)

Observation = str | Fraction | Point


def as_chances(values: Sequence[Fraction], what: str) -> tuple[Fraction, ...]:
    """Checks that the values share out 1, and removes any rounding in their last digits."""
    for value in values:
        if not 0 <= value <= 1:
            raise TutorError(f"{what} must each lie between 0 and 1, but one is {float(value):g}")
    total = sum(values, ZERO)
    if abs(total - 1) > _ROUNDING:
        advice = " (write a third as 1/3)" if len(values) == 3 and abs(total - 1) < 0.011 else ""
        raise TutorError(f"{what} must add to 1, but they add to {float(total):g}{advice}")
    return tuple(value / total for value in values)


@dataclass(frozen=True, slots=True)
class Table:
    """The chance of each named outcome. One left out has chance 0."""

    chances: dict[str, Fraction]

    def chance(self, outcome: str) -> Fraction:
        return self.chances.get(outcome, ZERO)


@dataclass(frozen=True, slots=True)
class Problem:
    names: tuple[str, ...]
    priors: tuple[Fraction, ...]
    densities: tuple[Density, ...] | tuple[Table, ...] | tuple[Normal2D, ...]
    costs: rules.Costs | None = None
    at: Observation | None = None
    # The problem gave P(x) and P(class | x), so its working starts from those.
    gave_posteriors: bool = False

    @property
    def on_line(self) -> tuple[Density, ...]:
        return tuple(one for one in self.densities if isinstance(one, Density))

    @property
    def in_plane(self) -> tuple[Normal2D, ...]:
        return tuple(one for one in self.densities if isinstance(one, Normal2D))

    @property
    def tables(self) -> tuple[Table, ...]:
        return tuple(one for one in self.densities if isinstance(one, Table))

    @property
    def outcomes(self) -> tuple[str, ...]:
        """The outcomes that can occur, in the order first named."""
        named = dict.fromkeys(outcome for table in self.tables for outcome in table.chances)
        return tuple(outcome for outcome in named if any(self.joint(outcome)))

    @property
    def weights(self) -> tuple[Fraction, ...] | None:
        """What to multiply the densities by so that the tallest is the best decision, if any."""
        stakes = rules.stakes(self.costs) if self.costs else (ONE,) * len(self.priors)
        return stakes and tuple(p * stake for p, stake in zip(self.priors, stakes, strict=True))

    def joint(self, outcome: str) -> tuple[Fraction, ...]:
        pairs = zip(self.priors, self.tables, strict=True)
        return tuple(prior * table.chance(outcome) for prior, table in pairs)

    def split_heights(self, at: Observation) -> list[tuple[Number, Fraction]]:
        """Each class's likelihood, as (factor, exponent)."""
        if isinstance(at, str):
            return [(table.chance(at), ZERO) for table in self.tables]
        if isinstance(at, tuple):
            return [bell.split_height(at) for bell in self.in_plane]
        return [density.split_height(at) for density in self.on_line]

    def posterior(self, at: Observation) -> tuple[Number, ...]:
        pairs = zip(self.priors, self.split_heights(at), strict=True)
        return rules.normalise_split([(p * factor, power) for p, (factor, power) in pairs])
