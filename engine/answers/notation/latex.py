"""Rewrite LaTeX as the same maths typed plainly."""

import re

from engine.answers.key import Remark
from engine.answers.unclear import UnclearError
from engine.formulas.grammar import DEEPEST_NESTING

# Stands before the digits of a decimal that repeat: 0.1⥁6 is 1/6.
RECURS = "⥁"
# No maths can be read through this mark, so a symbol that is not understood is never dropped.
UNREADABLE = "§"

_SPELLINGS = {
    "": "left right big Big bigg Bigg bigl bigr Bigl Bigr displaystyle textstyle limits rm bf !",
    " ": ", ; : quad qquad ( ) [ ] $ pounds euro checkmark",
    "\n": "\\ newline",
    "%": "% percent",
    "*": "cdot times ast star",
    "/": "div over",
    "±": "pm mp",
    "<": "lt",
    ">": "gt",
    "<=": "le leq leqslant",
    ">=": "ge geq geqslant",
    "!=": "ne neq",
    "~": "approx sim simeq cong",
    "=": "equiv",
    " inf ": "infty inf",
    " not ": "neg lnot",
    " ln ": "ln",
    UNREADABLE: "cos sec sum prod int lim lfloor rfloor lceil rceil",
    "∈": "in",
    "∉": "notin",
    "∪": "cup lor vee",
    "&": "cap land wedge &",
    "|": "mid vert lvert rvert |",
    "{": "{ lbrace",
    "}": "} rbrace",
    " except ": "setminus backslash",
    " so ": "to rightarrow Rightarrow implies therefore iff Leftrightarrow Longrightarrow",
    "...": "dots ldots cdots",
    " nowhere ": "emptyset varnothing",
    "ω": "omega",
    " pdf": "phi varphi",
}
_COMMANDS = {name: new for new, names in _SPELLINGS.items() for name in names.split()} | {" ": " "}
_FRACTIONS = frozenset({"frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac"})
_TEXT = frozenset({"text", "textrm", "textbf", "textit", "mbox", "emph"})
_STYLES = frozenset(
    {"mathrm", "mathbf", "mathit", "mathbb", "mathcal", "boldsymbol", "operatorname", "hat", "num"}
)
_PIECE = re.compile(r"\\[a-zA-Z]+|\\.|.", re.S)
_LAYOUT = re.compile(r"\\(?:begin|end)\{[a-z*]+\}|&(?= *(?:[=<>]|\\approx|\\[lg]e))|\$")
_BACKSLASH_FRACTION = re.compile(r"(?<=\d)\\(?=\d)")
_WHOLE_BEFORE = re.compile(r"(?<![\w.^/])\d+ ?$")
_SET_BUILDER = re.compile(r" *[a-zA-Z]\w* *(?:(?:∈|in) *\w+ *)?(?:[:|∣]|such that)(.+)", re.S)


def without_latex(text: str) -> str:
    text = _BACKSLASH_FRACTION.sub("/", _LAYOUT.sub("", text))
    text = (
        text.replace("{,}", ",").replace("{.}", ".").replace("^\\ast", "*").replace("^\\circ", "")
    )
    pieces = _PIECE.findall(text.replace("^{*}", "*"))
    pieces.reverse()
    return _group(pieces, 0)


def _group(pieces: list[str], depth: int) -> str:
    """Consume pieces, which are in reverse order, up to the brace that closes this group."""
    written = ""
    while pieces:
        if depth and pieces[-1] in ("}", "\\}"):
            pieces.pop()
            return written
        written += _next(pieces, depth, written)
    if depth:
        raise UnclearError(Remark.INCOMPLETE)
    return written


def _argument(pieces: list[str], depth: int) -> str:
    while pieces and pieces[-1] == " ":
        pieces.pop()
    if not pieces:
        raise UnclearError(Remark.INCOMPLETE)
    if depth > DEEPEST_NESTING:
        raise UnclearError(Remark.TOO_COMPLEX)
    if pieces[-1] == "{":
        pieces.pop()
        return _group(pieces, depth + 1)
    return _next(pieces, depth + 1, "")


def _next(pieces: list[str], depth: int, before: str) -> str:
    piece = pieces.pop()
    if piece in ("{", "\\{"):
        pieces.append("{")
        inside = _argument(pieces, depth)
        builder = _SET_BUILDER.fullmatch(inside)
        return f"({builder[1] if builder else inside})"
    if piece == "_" and pieces and pieces[-1] == "{":
        return "_" + _argument(pieces, depth).strip()
    if len(piece) == 1:
        return piece
    name = piece[1:]
    if name in _FRACTIONS:
        top, bottom = _argument(pieces, depth), _argument(pieces, depth)
        if top.isdigit() and bottom.isdigit() and _WHOLE_BEFORE.search(before[-20:]):
            return f" {top}/{bottom} "
        return f"(({top})/({bottom}))"
    if name == "sqrt":
        return _root(pieces, depth)
    if name in ("overline", "bar", "dot"):
        recurs = before[-1:].isdigit() or before.endswith(".")
        is_first = recurs and RECURS not in before.rpartition(".")[2]
        return RECURS * is_first + _argument(pieces, depth)
    if name in ("boxed", "fbox"):
        continues = before.rstrip().endswith(tuple("=<>~+-*/(^"))
        return ("" if continues else " answer: ") + _argument(pieces, depth)
    if name in _TEXT:
        inside = _argument(pieces, depth)
        return inside if before.endswith("_") else f" {inside} "
    if name in _STYLES:
        return _argument(pieces, depth)
    if name not in _COMMANDS and name[-1] in "xye" and name[:-1] in _COMMANDS:
        # The space that should end a command is often left out before a variable.
        return _COMMANDS[name[:-1]] + name[-1]
    return _COMMANDS.get(name, f" {name}")


def _root(pieces: list[str], depth: int) -> str:
    if pieces[-1:] == ["["] and pieces[-3:-2] == ["]"]:
        degree = pieces[-2]
        del pieces[-3:]
        return f"(({_argument(pieces, depth)})^(1/{degree}))"
    if pieces[-1:] == ["("]:
        return " sqrt"
    return f" sqrt({_argument(pieces, depth)})"
