"""A question's options in a vote, and what choosing each one says about the voter."""

from engine.course.choices import tap_choices
from engine.course.question import Question
from engine.dialogue.groups.state import Option, Round
from engine.learner.progress import Evidence, Result


def options_of(question: Question) -> tuple[Option, ...]:
    solution, key = question.solution, question.key
    right = {solution.answer, *(key.also if key.options else ())}
    named = {known.value: known for known in solution.diagnoses}

    def option(label: str) -> Option:
        if label in right:
            return Option(label, right=True)
        if known := named.get(label):
            return Option(label, False, known.mistake, known.say)
        return Option(label, False, why_not=solution.show)

    return tuple(map(option, dict.fromkeys(tap_choices(question))))


def can_be_voted_on(question: Question) -> bool:
    return len(options_of(question)) > 1


def right_labels(options: tuple[Option, ...]) -> list[str]:
    return [option.in_a_sentence for option in options if option.right]


def right_votes(asked: Round, counts: list[int]) -> int:
    return sum(count for option, count in zip(asked.options, counts, strict=True) if option.right)


def evidence_of(asked: Round, option: Option) -> Evidence:
    return Evidence(
        asked.question.skill,
        asked.question.level,
        Result.RIGHT if option.right else Result.MISSED,
        luck=len(right_labels(asked.options)) / len(asked.options),
        mistake=option.mistake,
        pitfalls=tuple(other.mistake for other in asked.options if other.mistake),
    )


def likeliest_slip(asked: Round) -> Option | None:
    """The wrong option with a named mistake behind it that drew the most votes, if any drew one."""
    totals = map(sum, zip(*asked.counts, strict=True))
    slips = [(n, option) for n, option in zip(totals, asked.options, strict=True) if option.mistake]
    votes, option = max(slips, key=lambda slip: slip[0], default=(0, None))
    return option if votes else None
