"""Reduce what keyboards, calculators and chat apps produce to plain lower-case text."""

import html
import re
import unicodedata

from engine.answers.notation.latex import RECURS, UNREADABLE, without_latex

CODE = re.compile(
    r"\.__\w|__[.(]|\bimport \w|\blambda\b[\w ,]{0,20}:|\b(?:exec|eval|print|open|system|sleep)\("
    r"|\bdrop table\b|</?(?!answer)[a-z]{2,}>|<script|^\{\{|\$\{\w+:|\brm -|\bwhile true\b|://|\0",
    re.I,
)

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾"
_RAISED_FRACTION = re.compile("([⁰¹²³⁴-⁹]+)[⁄/]([₀-₉]+)")
_SUPERSCRIPT_RUN = re.compile(f"[{_SUPERSCRIPTS}]+(?:[.·˙][⁰¹²³⁴-⁹]+)?")
_VULGAR_FRACTION = re.compile(r"(\d ?)?([¼-¾⅐-⅞])")
_MARKED_DIGITS = re.compile(r"\d[\u0304\u0305\u0307](?:\d*\d[\u0304\u0305\u0307])*")
_RAISED_POINT = re.compile(r"(?<![\d.,])0·(?=\d)")
# Alone, 2·5 is a British decimal or a continental product.
_POINT_OR_TIMES = re.compile(r"^(\W*\d+)·(\d+\W*)$")
_LONG_DASH_AS_MINUS = re.compile(r"(?:^|(?<=[=<>(\[,^*/])|(?<=[=<>,s] ))—(?=[\d.])")

_SPELLINGS = {
    "-": "−–‐‑‒➖﹣",
    "+": "➕",
    "*": "×·⋅∙∗✕✖⨯",
    "/": "÷⁄∕➗",
    "<=": "≤⩽≦",
    ">=": "≥⩾≧",
    "!=": "≠",
    "=": "🟰≡",
    "~": "≈≃≅∼≒",
    "±": "∓",
    "|": "∣",
    ":": "∶",
    "'": "’‘`´′",
    ".": "٫",
    ". ": "。",
    ", ": "、،",
    ",": "٬",
    "%": "٪",
    "/1000": "‰",
    " so ": "→⇒⟹⟶⇔⟺∴➡👉",
    " because ": "∵",
    " inf ": "∞♾",
    " sqrt ": "√",
    " cbrt ": "∛",
    " pi ": "π",
    " phi": "Φ",
    " pdf": "φϕ",
    " reals ": "ℝ",
    " nowhere ": "∅",
    " not ": "¬",
    " is wrong; ": "❌✗✘",
    " ; ": "•",
    "&": "∧∩",
    "∪": "∨⋃",
    "^": "ˆ",
    '"': "“”„«»",
}
_PLAIN = {ord(old): new for new, olds in _SPELLINGS.items() for old in olds}
_INVISIBLE = frozenset({"Mn", "Me", "Cf"})
_DECORATIVE = frozenset({"So", "Sk", "Sc", "Cs", "Co", "Cn"})
_ENTITY = re.compile(r"&[a-z]{2,6};")
_SET_DIFFERENCE = re.compile(r"(?<=[Rℝ]) ?\\ (?=[(\[])")
_STRUCK_OUT = re.compile(r"~~[^~]+~~|(?:.\u0336)+")
_EMPHASIS = re.compile(r"(?<![\w)*])(\*{1,3}|_{1,2})(?=[^\s*_])([^*\n]*?[^\s*])\1(?![\w(*.]\d*\b)")
_FACE = re.compile(r"(?<!\S)(?:[:;=]'?-?[()dp/|]+|\^_*\^|-_-|xd)(?!\S)|(?<=[\w%]):-?[()]+$")
# Millions or metres.
_MEGA = re.compile(r"(?<=\d) ?M\b(?!/)")
_UNIT = "[cmk]?m|[mk]?g|m?l|s|sec|min|h|hr|hour|day|week|month|year|minute|second"
_POWER = r"(?:\^\(?-?[123]\)?)"
# Each has a sign that is quick to look for, a pattern and its replacement.
_HABITS = [
    (sign, re.compile(pattern), replacement)
    for sign, pattern, replacement in [
        ("#", r"(?m)^#+ +", "answer: "),
        ("<", r"</?answer>|<<[^<>=]+=[^<>]+>>", ""),
        ("[1] ", r"(?m)^(?:>.*\n)?(?:## )?\[1\] +(?=[-\d.])", ""),
        ("=", r"(?<=[\w )])[&:]=", "="),
        ("!", r"^!(?=[a-z(])", "not "),
        # Among words, "cos" is "because".
        ("cos", r"(?:^|(?<=[-+*/=(])|(?<=[-+*/=] ))cos(?![^\n]*[a-z]{2})", "cosine"),
        ("w8", r"\bw8\b", "wait"),
        ("o.", r"\bo(?=\.\d)", "0"),
        (",", r"^o?(?=,\d)", "0"),
        (". ", r"(?<![\w.,])0 ?\. (?=\d+(?![.,]?\d))", "0."),
        (" .", r"(?<![\w.,])0 \.(?=\d)", "0."),
        ("%", r"^%([\d.,]+)$", r"\1%"),
        ("/", rf"(?<=\d)( ?(?:{_UNIT}|(?!sqrt)[a-z]{{4,}})?)/(?:{_UNIT}){_POWER}?(?![\w(])", r"\1"),
        ("^", rf"(?<=\d)( *(?:[cmk]m|ms|ft|units?)| +m) *{_POWER}", r"\1"),
        ("100", r"^100 ?% (?=(?:it'?s )?[\d.]|no |not |idk|don)|(?<=[\d%]) 100 ?%$", ""),
        ("*", r"(?:^|(?<=[\w%,.] ))(-?[\d.,/]+%?)\*$", r"correction \1"),
        (" *", r"^([\d.,]+%?) \*(?=[\d.,]+%?$)", r"\1 or "),
        ("-", r"(?<=[\d%])-(?=ish|fold)", " "),
        ("+ve", r"\+ve\b", "positive"),
        ("-ve", r"(?<!\w)-ve\b", "negative"),
        ("\n", r"\n(and|or)\s", r" \1 "),
        ("/-", r"(?<=\d)/-$", ""),
        ("'", r"(?<!\w)'(.+?)'(?!\w)", r"\1"),
        # A prime, a factorial, a factor set apart from its sum, and a comma that may give a base.
        ("'", r"(?:(?<=\b[a-z])|(?<=[\d)|]))'(?!\w)", UNREADABLE),
        ("!", r"(?<=[\w)])!(?= *(?:[+*/^<>]|- *\d))", UNREADABLE),
        ("?", r"(?<=\b[a-z])\?(?= *[<>] *-?\d)", UNREADABLE),
        ("x", r"(?<=[\d%])\s*[\n,;]\s*x ?[\d.]+(?= *(?:\n|$))", UNREADABLE),
        ("log", r"(\blog\d* ?\([1-9]\d*),(?!\d{3}\b)(?=\d+\))", rf"\1{UNREADABLE}"),
    ]
]
_LIST_MARK = re.compile(r"^ *(?:\(?(?:\d|[a-d]|i{1,3})\)|\d\.|[-*>]) +(?=[\w(.])(?!x \d)", re.M)
_PART_MARK = re.compile(r"^(?:\(?[a-d]\)|\d\)) +(?=[\w(.-])")


def plain_text(text: str) -> str:
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text
    text = _SET_DIFFERENCE.sub(" except ", text) if "\\ " in text else text
    if "~~" in text or "\u0336" in text:
        text = _STRUCK_OUT.sub(" ", text)
    if "\\" in text or "{" in text or "$" in text:
        text = without_latex(text)
    if not text.isascii():
        text = _without_unicode(text)
    text = _MEGA.sub(UNREADABLE, text) if "M" in text else text
    text = text.lower().strip().replace('"', " ").replace("`", " ")
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(r"\2", text.replace("^*", "*"))
    text = _FACE.sub(" ", text)
    for sign, pattern, replacement in _HABITS:
        if sign in text:
            text = pattern.sub(replacement, text)
    # One dash may be a minus sign; several that start lines are a list.
    if "\n" in text and len(_LIST_MARK.findall(text)) > 1:
        return _LIST_MARK.sub("", text)
    return text


def without_part_mark(text: str) -> str:
    """Drop the "a)" that starts an answer copied from paper."""
    return _PART_MARK.sub("", text)


def _without_unicode(text: str) -> str:
    # These come before NFKC, which would turn 2² into 22 and 2½ into 21/2.
    text = _RAISED_FRACTION.sub(lambda match: f" {_folded(match[1])}/{_folded(match[2])}", text)
    text = _SUPERSCRIPT_RUN.sub(lambda match: f"^({_folded(match[0].replace('·', '.'))})", text)
    text = _VULGAR_FRACTION.sub(_fraction, text)
    text = _MARKED_DIGITS.sub(lambda match: RECURS + match[0], text)
    text = _POINT_OR_TIMES.sub(r"\1.\2.\2", _RAISED_POINT.sub("0.", text))
    text = _LONG_DASH_AS_MINUS.sub("-", text)
    return "".join(map(_plain_character, _folded(text.translate(_PLAIN)).translate(_PLAIN)))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _fraction(match: re.Match[str]) -> str:
    return f"{match[1].strip()} {_folded(match[2])}" if match[1] else f"({_folded(match[2])})"


def _plain_character(character: str) -> str:
    if character.isascii():
        return character
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category in _INVISIBLE:
        return ""
    if category in _DECORATIVE:
        return " "
    return unicodedata.normalize("NFD", character)[0] if category in ("Ll", "Lu") else character
