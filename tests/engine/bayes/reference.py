"""Random problems, and answers to them from SciPy's distributions and quadrature alone."""

import random
from fractions import Fraction
from itertools import pairwise

import numpy as np
from scipy import stats

from engine.solver.statement import ClassStatement

FAMILIES = ("normal", "uniform", "triangular", "exponential", "laplace", "cauchy")


def as_text(value):
    """As a file's loader leaves it: every scalar a string."""
    if isinstance(value, dict):
        return {str(key): as_text(item) for key, item in value.items()}
    return [as_text(item) for item in value] if isinstance(value, list) else str(value)


def problem_of(given):
    return ClassStatement.model_validate(as_text(given)).problem()


def classes(*densities, priors=None, **rest):
    priors = priors or [Fraction(1, len(densities))] * len(densities)
    listed = [
        {"name": chr(ord("A") + index), "prior": str(prior), "density": density}
        for index, (prior, density) in enumerate(zip(priors, densities, strict=True))
    ]
    return {"classes": listed, **rest}


def random_density(rng, family):
    centre, size = rng.randint(-12, 12) / 2, rng.randint(1, 16) / 4
    if family == "normal2d":
        first, second = rng.randint(2, 16) / 4, rng.randint(2, 16) / 4
        shared = round(rng.uniform(-0.85, 0.85) * (first * second) ** 0.5, 2)
        mean = [centre / 2, rng.randint(-6, 6) / 2]
        return {family: {"mean": mean, "cov": [[first, shared], [shared, second]]}}
    mode = centre + size * rng.randint(0, 4) / 2
    parameters = {
        "normal": {"mean": centre, "sd": size},
        "uniform": {"low": centre, "high": centre + 2 * size},
        "triangular": {"low": centre, "mode": mode, "high": centre + 2 * size},
        "exponential": {"rate": size / 2},
        "laplace": {"mean": centre, "scale": size},
        "cauchy": {"location": centre, "scale": size},
    }
    return {family: parameters[family]}


def random_problem(seed, count, *, costs=False, families=FAMILIES):
    rng = random.Random(seed)
    sizes = [rng.randint(1, 9) for _ in range(count)]
    given = classes(
        *(random_density(rng, rng.choice(families)) for _ in sizes),
        priors=[Fraction(size, sum(sizes)) for size in sizes],
    )
    if costs:
        given["costs"] = [
            [rng.randint(1, 6) * (d != t) for t in range(count)] for d in range(count)
        ]
    return given


def distribution(density):
    ((family, p),) = density.items()
    match family:
        case "normal":
            return stats.norm(p["mean"], p["sd"])
        case "uniform":
            return stats.uniform(p["low"], p["high"] - p["low"])
        case "triangular":
            width = p["high"] - p["low"]
            return stats.triang((p["mode"] - p["low"]) / width, p["low"], width)
        case "exponential":
            return stats.expon(scale=1 / p["rate"])
        case "laplace":
            return stats.laplace(p["mean"], p["scale"])
        case "cauchy":
            return stats.cauchy(p["location"], p["scale"])
    return stats.multivariate_normal(p["mean"], p["cov"])


def expected_costs(given, points):
    """Prior × density × cost, summed for each decision: without the costs, then with them."""
    joint = np.array(
        [
            float(Fraction(one["prior"])) * distribution(one["density"]).pdf(points)
            for one in given["classes"]
        ]
    )
    plain = 1 - np.eye(len(joint))
    return plain @ joint, np.array(given.get("costs", plain)) @ joint


def integrate_line(given):
    """(Bayes error, risk), by Gauss-Legendre on cells that end at every multiple of 1/8."""
    far = np.geomspace(16, 1e9, 3000)
    ends = np.concatenate([-far[:0:-1], np.arange(-16, 16, 1 / 512), far])
    nodes, weights = np.polynomial.legendre.leggauss(3)
    low, high = np.array(list(pairwise(ends))).T[:, :, None]
    points, shares = (low + high) / 2 + (high - low) / 2 * nodes, (high - low) / 2 * weights
    return [bills.min(axis=0) @ shares.ravel() for bills in expected_costs(given, points.ravel())]


def integrate_plane(given, cells=500):
    axis, step = np.linspace(-14.003, 14.01, cells, retstep=True)
    points = np.stack(np.meshgrid(axis, axis + 0.011), axis=-1).reshape(-1, 2)
    return [bills.min(axis=0).sum() * step**2 for bills in expected_costs(given, points)]
