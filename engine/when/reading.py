"""Reading a time of day or a date. Every reading is returned, so a doubt can be asked about."""

import re
from datetime import date, datetime, time
from typing import TYPE_CHECKING

from engine.when.zones import find_zone

if TYPE_CHECKING:
    from dateparser.date import DateData

_LONGEST = 80
_PLAUSIBLE_YEARS = 5
_FILLER = re.compile(
    r"\b(?:me|at|every ?(?:week)?day|daily|please|pls|my|exam|is|it'?s|on"
    r"|o'?clock|in(?= [a-z]+$))\b"
)
# The library takes these for a year or a day of the month.
_DIGITS_ONLY = re.compile(r"(\d{1,2})[ ,]?(\d\d)?h?")
_MORNING_OR_EVENING = re.compile(r"[1-9](?:[:.]\d\d)?|1[01]")
_ANY_DAY = datetime(2000, 1, 1)  # noqa: DTZ001


def read_times(text: str) -> list[time]:
    """A bare "7" gives two: morning and evening."""
    typed = _tidy(text)
    if typed.startswith(("0.", "0,")):
        return []  # Far likelier to be an answer than a time just after midnight.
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
    """Day-first and month-first readings. A date with no year is the next one, today included."""
    typed = _tidy(text)
    if typed.isdigit() or re.fullmatch(r"[a-z]+ \d{4}|0[.,]\d+", typed):
        return []
    days = []
    for order in ("YMD",) if re.match(r"\d{4}\D", typed) else ("DMY", "MDY"):
        found = _parse(typed, datetime.combine(today, time()), order)
        with_a_time = found.period == "time" and re.search(r"[a-z]{3}", typed)
        if found.date_obj and (found.period in ("day", "week") or with_a_time):
            days.append(_this_year_if_today(found.date_obj.date(), today, typed))
    # In "5/14" the library can take 14 for a year.
    near = [day for day in days if abs(day.year - today.year) <= _PLAUSIBLE_YEARS]
    return list(dict.fromkeys(near or days))


def _this_year_if_today(day: date, today: date, typed: str) -> date:
    rolled_over = (day.month, day.day, day.year) == (today.month, today.day, today.year + 1)
    return today if rolled_over and not re.search(rf"year|{day.year % 100}$", typed) else day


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
