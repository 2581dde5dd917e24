"""Reading a time of day or a date. Both return every reading, so that a doubt can be asked about."""

import re
from datetime import date, datetime, time
from typing import TYPE_CHECKING

from engine.when.zones import find_zone

if TYPE_CHECKING:
    from dateparser.date import DateData

_LONGEST = 80
_FILLER = re.compile(
    r"\b(?:me|at|every ?day|daily|please|pls|my|exam|is|it'?s|on|o'?clock|in(?= [a-z]+$))\b"
)
# The library takes these for a year or a day of the month.
_DIGITS_ONLY = re.compile(r"(\d{1,2})[ ,]?(\d\d)?h?")
_MORNING_OR_EVENING = re.compile(r"[1-9](?:[:.]\d\d)?|1[01]")
_ANY_DAY = datetime(2000, 1, 1)  # noqa: DTZ001


def read_times(text: str) -> list[time]:
    """A bare "7" gives two: morning and evening."""
    typed = _tidy(text)
    digits = _DIGITS_ONLY.fullmatch(typed)
    found = _parse(f"{digits[1]}:{digits[2] or '00'}" if digits else typed, _ANY_DAY, "DMY")
    # "In 2 hours" and "now" depend on the moment, and are no time of day.
    again = _parse(typed, _ANY_DAY.replace(hour=5, minute=7), "DMY") if not digits else found
    if not found.date_obj or found.period != "time" or not again.date_obj:
        return []
    at = found.date_obj.time().replace(second=0)
    if at != again.date_obj.time().replace(second=0) or found.date_obj.tzinfo:
        return []
    return [at, at.replace(hour=at.hour + 12)] if _MORNING_OR_EVENING.fullmatch(typed) else [at]


def read_time_and_place(text: str) -> tuple[list[time], str]:
    """For "18:00 Europe/London": the times, and whatever follows them."""
    words = text[:_LONGEST].split()
    splits = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words), 0, -1)]
    for start, place in sorted(splits, key=lambda split: not find_zone(split[1])):
        if times := read_times(start):
            return times, place
    return [], text


def read_dates(text: str, today: date) -> list[date]:
    """Day-first and month-first readings. A date with no year is the next one to come."""
    typed = _tidy(text)
    base = datetime.combine(today, time())
    orders = ("YMD",) if re.match(r"\d{4}\D", typed) else ("DMY", "MDY")
    readings = (_parse(typed, base, order) for order in orders)
    days = (
        found.date_obj.date()
        for found in readings
        if found.date_obj
        and (found.period in ("day", "week") or re.search(r"[a-z]{3}.*\d|\d.*[a-z]{3}", typed))
        and not typed.isdigit()
        and not re.fullmatch(r"[a-z]+ \d{4}", typed)
    )
    return list(dict.fromkeys(days))


def _tidy(text: str) -> str:
    return " ".join(_FILLER.sub(" ", text[:_LONGEST].casefold()).split()).strip(".!,")


def _parse(text: str, base: datetime, order: str) -> "DateData":
    from dateparser.date import DateDataParser

    settings = {
        "RELATIVE_BASE": base,
        "PREFER_DATES_FROM": "future",
        "DATE_ORDER": order,
        "RETURN_TIME_AS_PERIOD": True,
        "TIMEZONE": "UTC",
    }
    return DateDataParser(languages=["en"], settings=settings).get_date_data(text)
