"""What an answer is marked against, and what marking finds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

Kind = Literal["probability", "number", "label", "equation", "region"]
Verdict = Literal["correct", "incorrect", "unclear"]


@dataclass(frozen=True, slots=True)
class Key:
    """All values are text: an option for a label, otherwise a formula such as `9/50` or `x < 7`."""

    kind: Kind
    expected: str
    # Just as right: classes tied with the expected one, or where rounded steps lead.
    also: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()
    # (id, value) pairs. A value may be a number even where the kind is not numeric.
    mistakes: tuple[tuple[str, str], ...] = ()
    # The numeric values of earlier steps, as (step index, value) pairs.
    partials: tuple[tuple[int, str], ...] = ()
    # The question asks "how many", so "9 out of 20" means 9 and not a share.
    is_count: bool = False


class Remark(StrEnum):
    """Why an answer was unclear or only just wrong. Each has a phrase in the curriculum."""

    NO_ANSWER = "no-answer"
    SEVERAL = "several"
    BARE_PERCENT = "bare-percent"
    INCOMPLETE = "incomplete"
    MALFORMED = "malformed"
    ONLY_NEGATED = "only-negated"
    UNKNOWN_VARIABLE = "unknown-variable"
    DIVISION_BY_ZERO = "division-by-zero"
    TOO_LONG = "too-long"
    TOO_COMPLEX = "too-complex"
    ROUNDED_TOO_FAR = "rounded-too-far"
    PERCENT_SLIP = "percent-slip"


@dataclass(frozen=True, slots=True)
class Marking:
    verdict: Verdict
    # The answer as it was understood, fit to show; for BARE_PERCENT, the suggestion ("18%").
    read_as: str | None = None
    mistake: str | None = None
    # With an incorrect verdict and no mistake: the index of the step whose value this is.
    partial: int | None = None
    remark: Remark | None = None
