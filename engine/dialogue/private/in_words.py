"""Commands asked for in plain words, such as "stop reminders" or "practise argmax"."""

import re

from engine.course.course import Course
from engine.course.lookup import find_skill, find_track

_LONGEST = 70
_POLITE = re.compile(
    r"^(?:(?:ok(?:ay)?|please|pls|now|(?:can|could|will) (?:you|u|we|i)|let'?s"
    r"|i(?: want to| wanna| need to|'?d like to)),? )+|,? (?:please|pls|now|instead)$"
)
_MY_DATA = r"(?:all )?(?:of )?my (?:data|account|progress|info|information|records?)"
# Each must be the whole message, so that no explanation is taken for one.
_WORDINGS = {
    "/remind off": r"(?:stop|cancel|disable|no more|(?:turn|switch) off)(?: the| my| these)?"
    r"(?: daily)? reminders?|(?:(?:turn|switch) (?:the |my )?)?reminders? off"
    r"|(?:stop reminding|don'?t remind) me(?: any ?more)?",
    "/remind": r"remind me(?: every ?day| daily)?(?: at (?P<remind>\d.*|noon))?"
    r"|(?:set (?:up )?(?:a |my )?)?(?:daily )?reminders?(?: (?:at|for) (?P<reminder>\d.*))?",
    "/exam": r"(?:my |the )?exam(?: date)?(?: is|'?s)?(?: on)? "
    r"(?P<exam>(?:the )?\d\d?(?:st|nd|rd|th)?(?: of)? [a-z]{3,9}|\d\d?/[\d/]+"
    r"|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]* \d\d?(?:st|nd|rd|th)?)",
    "/forget": rf"(?:delete|erase|remove|wipe|reset) {_MY_DATA}|forget me",
    "/export": rf"(?:export|download|send me) {_MY_DATA}|export",
    "/privacy": r"privacy(?: policy)?",
    "/sheet": r"(?:(?:send|show|give) me |get )?(?:my |the |a )?(?:revision|formula|cheat) sheet",
    "/topics": r"(?:(?:show|list|see)(?: me)? (?:the |all )?)?topics"
    r"|(?:pick|choose) (?:a|another) (?:topic|skill)",
}
_COMMANDS = tuple(_WORDINGS)
_ANY = re.compile("|".join(f"(?P<_{n}>{wording})" for n, wording in enumerate(_WORDINGS.values())))
_PRACTISE = re.compile(r"(?:(practi[sc]e|revise)|do|try|study|switch to|teach me) (.+)")


def command_in_words(course: Course, text: str) -> str | None:
    """The command that the message amounts to, with its argument."""
    if len(text) > _LONGEST or not text[:1].isalpha():
        return None
    words = _POLITE.sub("", " ".join(text.casefold().replace("’", "'").split()).rstrip(".!?"))
    if match := _ANY.fullmatch(words):
        command = next(command for n, command in enumerate(_COMMANDS) if match[f"_{n}"])
        return f"{command} {match['remind'] or match['reminder'] or match['exam'] or ''}"
    if (match := _PRACTISE.fullmatch(words)) and _is_a_topic(course, match[2], bool(match[1])):
        return f"/practice {match[2]}"
    return None


def _is_a_topic(course: Course, name: str, loosely: bool) -> bool:
    """After a vaguer verb the name must be whole: "do one" is not "error at one point"."""
    skills = [course.skills[skill] for skill in find_skill(course, name)]
    names = (n for skill in skills for n in (skill.id, skill.name, *skill.aliases))
    is_whole = name.removeprefix("the ") in (n.casefold().removeprefix("the ") for n in names)
    is_long = len(name) > len("more")
    return is_whole or (loosely and is_long and bool(skills)) or bool(find_track(course, name))
