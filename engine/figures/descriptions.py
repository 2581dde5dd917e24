"""What a figure shows, as plain data. Equal descriptions draw equal pictures."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

Name = Annotated[str, Field(min_length=1, max_length=60)]
Chance = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[float, Field(gt=0)]
Pair = tuple[float, float]
SkillStatus = Literal["solid", "due", "learning", "needs work", "not started"]

MOST_CLASSES = 20
_ROUNDING = 1e-4


class _Part(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    def _needs_one_of(self, *fields: str) -> None:
        if sum(bool(getattr(self, field)) for field in fields) != 1:
            raise ValueError(f"give exactly one of: {', '.join(fields)}")


class _Picture(_Part):
    alt: str = Field(min_length=1, description="What the figure shows, for one who cannot see it")
    title: str = Field(default="", max_length=80)

    _GIVEAWAYS: ClassVar[tuple[str, ...]] = ()

    @property
    def giveaways(self) -> tuple[str, ...]:
        """The options now on that belong in the working, not beside a question."""
        return tuple(option for option in self._GIVEAWAYS if getattr(self, option))

    @property
    def reveals_answer(self) -> bool:
        return bool(self.giveaways)


def _check_ranges(*ranges: Pair | None) -> None:
    for span in ranges:
        if span and span[0] >= span[1]:
            raise ValueError(f"a range goes from low to high, not {span[0]:g} to {span[1]:g}")


def _check_names(used: tuple[str, ...], known: list[str]) -> None:
    for name in used:
        if name not in known:
            raise ValueError(f"'{name}' is not one of: {', '.join(known)}")


class Bar(_Part):
    label: Name
    value: Annotated[float, Field(ge=0)]


class Bars(_Picture):
    kind: Literal["bars"] = "bars"
    bars: tuple[Bar, ...] = Field(min_length=1, max_length=MOST_CLASSES)
    y_label: str = "Chance"
    show_values: bool = False
    highlight: tuple[str, ...] = ()

    _GIVEAWAYS = ("highlight",)

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_names(self.highlight, [bar.label for bar in self.bars])
        return self


class Line(_Part):
    label: Name
    formula: str = ""
    points: tuple[Pair, ...] = ()
    dashed: bool = False

    @model_validator(mode="after")
    def _check(self) -> Self:
        self._needs_one_of("formula", "points")
        return self


class Curve(_Picture):
    kind: Literal["curve"] = "curve"
    curves: tuple[Line, ...] = Field(min_length=1, max_length=6)
    x_range: Pair
    x_step: Positive | None = None
    x_label: str = "x"
    y_label: str = "Chance"
    # Curriculum files are read as text, so YAML's own null never arrives.
    threshold: Annotated[Chance | None, BeforeValidator(lambda x: None if x == "null" else x)] = 0.5
    boundaries: tuple[float, ...] = ()

    _GIVEAWAYS = ("boundaries",)

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_ranges(self.x_range)
        return self


class NormalShape(_Part):
    mean: float
    sd: Positive


class UniformShape(_Part):
    low: float
    high: float


class TriangularShape(_Part):
    low: float
    mode: float
    high: float


class ExponentialShape(_Part):
    rate: Positive


class LaplaceShape(_Part):
    mean: float
    scale: Positive


class CauchyShape(_Part):
    location: float
    scale: Positive


class Shape(_Part):
    """One density, written as in a problem file: `{normal: {mean: 4, sd: 1}}`."""

    normal: NormalShape | None = None
    uniform: UniformShape | None = None
    triangular: TriangularShape | None = None
    exponential: ExponentialShape | None = None
    laplace: LaplaceShape | None = None
    cauchy: CauchyShape | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        self._needs_one_of(*Shape.model_fields)
        for bounded in (self.uniform, self.triangular):
            _check_ranges((bounded.low, bounded.high) if bounded else None)
        if (peak := self.triangular) and not peak.low <= peak.mode <= peak.high:
            raise ValueError("the mode must lie between low and high")
        return self


class DensityClass(_Part):
    name: Name
    prior: Chance
    density: Shape


class Area(_Part):
    """The area under one class's curve. A missing end runs to the edge of the figure."""

    letter: str = Field(min_length=1, max_length=2)
    under: Name
    low: float | None = None
    high: float | None = None


class Densities(_Picture):
    kind: Literal["densities"] = "densities"
    classes: tuple[DensityClass, ...] = Field(min_length=1, max_length=MOST_CLASSES)
    weighted: bool = True
    costs: tuple[tuple[float, ...], ...] = ()
    x_range: Pair | None = None
    x_step: Positive | None = None
    x_label: str = "x"
    cut: float | None = None
    at: float | None = None
    areas: tuple[Area, ...] = ()
    show_boundaries: bool = False
    shade: Literal["all"] | tuple[str, ...] = ()

    _GIVEAWAYS = ("show_boundaries", "shade")

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_ranges(self.x_range)
        names = [one.name for one in self.classes]
        _check_names(tuple(area.under for area in self.areas), names)
        _check_names(() if self.shade == "all" else self.shade, names)
        if (total := sum(one.prior for one in self.classes)) > 1 + _ROUNDING:
            raise ValueError(f"the priors add to {total:g}, which is more than 1")
        if self.cut is not None and len(names) != 2:
            raise ValueError("a cut needs two classes: the first is chosen left of it")
        if self.costs and {len(self.costs), *map(len, self.costs)} != {len(names)}:
            raise ValueError("costs need one row and one column for each class")
        return self


class Gaussian(_Part):
    mean: Pair
    cov: tuple[Pair, Pair] = ((1.0, 0.0), (0.0, 1.0))


class RegionClass(_Part):
    name: Name
    score: str = ""
    normal2d: Gaussian | None = None
    prior: Chance = 1.0

    @model_validator(mode="after")
    def _check(self) -> Self:
        self._needs_one_of("score", "normal2d")
        return self


class Spot(_Part):
    x1: float
    x2: float
    label: str = Field(default="", max_length=60)


class Regions(_Picture):
    kind: Literal["regions"] = "regions"
    classes: tuple[RegionClass, ...] = Field(min_length=2, max_length=MOST_CLASSES)
    costs: tuple[tuple[float, ...], ...] = ()
    x1_range: Pair
    x2_range: Pair
    x1_label: str = "x₁"
    x2_label: str = "x₂"
    boundary_label: str = "Bayes boundary"
    queries: tuple[Spot, ...] = ()
    samples: tuple[Spot, ...] = ()
    estimate: str = ""
    estimate_label: str = "Estimated boundary"
    name_regions: bool = False
    show_decisions: bool = False

    _GIVEAWAYS = ("show_decisions",)

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_ranges(self.x1_range, self.x2_range)
        names = [one.name for one in self.classes]
        _check_names(tuple(sample.label for sample in self.samples), names)
        if len({bool(one.score) for one in self.classes}) > 1:
            raise ValueError("give every class a score, or every class a normal2d")
        if self.costs and {len(self.costs), *map(len, self.costs)} != {len(names)}:
            raise ValueError("costs need one row and one column for each class")
        return self


class Neighbours(_Picture):
    kind: Literal["neighbours"] = "neighbours"
    points: tuple[Spot, ...] = Field(min_length=1, max_length=200)
    query: Spot
    x1_label: str = "x₁"
    x2_label: str = "x₂"
    ring: Annotated[int, Field(ge=1)] | None = None

    _GIVEAWAYS = ("ring",)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.ring and self.ring > len(self.points):
            raise ValueError(f"a ring round {self.ring} points needs at least that many")
        return self


class SkillRow(_Part):
    name: str
    status: SkillStatus
    bar: Chance | None = None
    note: str = ""


class SkillTrack(_Part):
    name: str
    skills: tuple[SkillRow, ...]


class Skills(_Picture):
    kind: Literal["skills"] = "skills"
    tracks: tuple[SkillTrack, ...] = Field(min_length=1)


Figure = Annotated[
    Bars | Curve | Densities | Regions | Neighbours | Skills, Field(discriminator="kind")
]
