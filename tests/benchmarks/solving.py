"""Times solves and figures, and compares solves with numerical integration in the same run."""

import argparse
import math
import statistics
import time
from collections.abc import Callable
from functools import partial

from engine.figures.draw import draw_png
from engine.solver.reading import read_problem
from engine.solver.working import solve
from tests.engine.bayes import reference
from tests.engine.figures.gallery import GALLERY
from tests.engine.solver.test_working import TYPED

# Classes, whether there are costs, and how many problems.
SIZES = [(2, False, 100), (2, True, 50), (3, True, 50), (20, False, 5), (20, True, 5)]


def timed(work: Callable):
    start = time.process_time()
    outcome = work()
    return outcome, (time.process_time() - start) * 1000


def compare(count, costs, problems, *, plane):
    families = ["normal2d"] if plane else reference.FAMILIES
    integrate = reference.integrate_plane if plane else reference.integrate_line
    ours, theirs, gap = [], [], 0.0
    for seed in range(problems):
        given = reference.random_problem(seed, count, costs=costs, families=families)
        solution, own_time = timed(partial(solve, reference.problem_of(given)))
        (error, risk), grid_time = timed(partial(integrate, given))
        ours.append(own_time)
        theirs.append(grid_time)
        facts = solution.facts
        gap = max(gap, abs(facts["bayes_error"] - error), abs(facts.get("risk", risk) - risk))
    print(
        f"{'plane' if plane else 'line':5} {count:2} classes, costs {costs!s:5} × {problems:3}: "
        f"median {statistics.median(ours):4.0f} ms, slowest {max(ours):4.0f} ms, "
        f"{sum(ours) / sum(theirs):.2f} × the grid's time, largest gap {gap:.0e}"
    )


def solve_typed(text):
    return solve(read_problem(text).problem)


def main(share):
    for text in TYPED:
        solve_typed(text)
    times = [timed(partial(solve_typed, text))[1] for text in TYPED * 10]
    print(f"chat, warm: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
    for count, costs, problems in SIZES:
        compare(count, costs, math.ceil(problems * share), plane=False)
    for count, costs, problems in SIZES:
        compare(count, costs, math.ceil(max(2, problems // 10) * share), plane=True)
    for name, figure in GALLERY.items():
        png = draw_png(figure)
        took = statistics.median(timed(partial(draw_png, figure))[1] for _ in range(5))
        print(f"figure {name:12} {took:3.0f} ms, {len(png) / 1000:.0f} kB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the problems to solve")
    main(**vars(parser.parse_args()))
