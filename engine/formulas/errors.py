"""The ways in which a formula can fail."""

from engine.errors import TutorError


class FormulaError(TutorError):
    """A formula cannot be read, or has no value."""


class DivisionByZeroError(FormulaError):
    def __init__(self, message: str = "division by zero") -> None:
        super().__init__(message)


class TooComplexError(FormulaError):
    """Past a limit on size, nesting or exponent, which keeps the work on any input small."""
