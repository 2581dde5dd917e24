"""How the learner model treats simulated learners. None of them is a person."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from tests import chat as simulated

QUESTIONS = 120
LEARNERS = {
    "perfect": simulated.perfect,
    "right 85% of the time": simulated.right_with_chance(0.85),
    "right 60% of the time": simulated.right_with_chance(0.6),
    "random tapper": simulated.tapper,
    "random tapper and typist": simulated.guesser,
    "always needs the walk": simulated.always_walks,
    "always wrong": simulated.always_wrong,
}


def study(name, core, seed):
    """The core skills that were ever solid, those met, and when all were first solid."""
    solid, met, finished = set(), set(), None
    steps = simulated.play(LEARNERS[name], seed, QUESTIONS)
    closed = (step for step in steps if step.turn.attempt)
    for number, step in enumerate(closed, 1):
        met.add(step.turn.attempt.skill)
        if summary := step.turn.summary:
            solid.update(summary["solid"])
            if finished is None and core <= set(summary["solid"]):
                finished = number
    return len(solid & core), len(met & core), finished


def main(runs):
    core = set(simulated.packaged_tutor().course.tracks["core"].skills)
    print(f"Simulated learners: {runs} runs of {QUESTIONS} questions each")
    print(f"{'':26}{'ever solid':>11}{'skills met':>12}  questions to a solid core")
    for name in LEARNERS:
        with ProcessPoolExecutor() as pool:
            studied = pool.map(partial(study, name, core), range(runs))
            solid, met, finished = zip(*studied, strict=True)
        done = [number for number in finished if number]
        pace = f"mean {mean(done):.0f}, most {max(done)}, in {len(done)} runs" if done else "never"
        print(f"{name:26}{mean(solid) / len(core):11.1%}{mean(met):12.1f}  {pace}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=50)
    main(**vars(parser.parse_args()))
