"""How any stage of reading gives up."""

from engine.answers.key import Remark
from engine.formulas.errors import DivisionByZeroError, FormulaError, TooComplexError


class UnclearError(Exception):
    """Never leaves the marker, where it becomes an unclear verdict."""

    def __init__(self, remark: Remark) -> None:
        self.remark = remark


def remark_for(error: FormulaError | ArithmeticError) -> Remark:
    if isinstance(error, DivisionByZeroError):
        return Remark.DIVISION_BY_ZERO
    if isinstance(error, TooComplexError | ArithmeticError):
        return Remark.TOO_COMPLEX
    return Remark.MALFORMED
