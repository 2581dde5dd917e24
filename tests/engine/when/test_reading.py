from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from engine.when.reading import read_dates, read_time_and_place, read_times
from engine.when.zones import _places, find_zone, next_moment

TODAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("text", "times"),
    [
        *[(t, "18:00") for t in ("18:00", "6pm", "6 PM", "18", "1800", "18h", "6 p.m.", "at 6pm")],
        *[(t, "18:30") for t in ("18.30", "6.30pm", "18h30", "1830", "me at 6:30 pm every day")],
        ("6 in the evening", "18:00"),
        ("noon", "12:00"),
        ("12am", "00:00"),
        ("07:30", "07:30"),
        ("7", "07:00 19:00"),
        ("7:30", "07:30 19:30"),
        *[(t, "") for t in ("25:00", "18:75", "banana", "now", "in 2 hours", "14 May", "0.18", "")],
    ],
)
def test_times(text, times):
    assert [f"{at:%H:%M}" for at in read_times(text)] == times.split()


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("18:00 Europe/London", "Europe/London"),
        ("6 pm new york", "America/New_York"),
        ("6pm in São Paulo", "America/Sao_Paulo"),
        ("18:00 UTC+2", "Etc/GMT-2"),
        ("18:00 CET", "Europe/Berlin"),
        ("18:00 Narnia", None),
    ],
)
def test_a_time_followed_by_a_place(text, zone):
    times, place = read_time_and_place(text)
    assert (times, find_zone(place)) == ([time(18)], zone)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        *[(t, "2027-05-14") for t in ("14 May", "may 14th", "14/5", "5/14", "14.05.27")],
        *[(t, "2027-05-14") for t in ("2027-05-14", "on the 14th of May", "14 May 9am")],
        ("2027-03-04", "2027-03-04"),
        ("03/04", "2027-04-03 2027-03-04"),
        ("04/04", "2027-04-04"),
        ("2 Jan", "2028-01-02"),
        ("4 Jan", "2027-01-04"),
        ("tomorrow", "2027-01-05"),
        ("in 3 weeks", "2027-01-25"),
        ("friday", "2027-01-08"),
        *[(t, "") for t in ("may", "may 2027", "31 Feb", "soon", "7", "0.18", "18:00", "")],
    ],
)
def test_dates(text, days):
    assert [str(day) for day in read_dates(text, TODAY)] == days.split()


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("london", "Europe/London"),
        ("I'm in Mumbai", "Asia/Kolkata"),
        ("Lodnon", "Europe/London"),
        ("Perth, Scotland", "Europe/London"),
        ("Austin, USA", "America/Chicago"),
        ("Kenya", "Africa/Nairobi"),
        ("uk time", "Europe/London"),
        ("UTC", "UTC"),
        ("gmt-5", "Etc/GMT+5"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("USA", None),
        ("../../etc/passwd", None),
        ("", None),
    ],
)
def test_zones(text, zone):
    assert find_zone(text) == zone


def test_every_place_has_a_real_zone():
    assert all(ZoneInfo(zone) for zone in set(_places().values()))


@pytest.mark.parametrize("day", [date(2027, 3, 28), date(2027, 10, 31)])
def test_a_time_that_the_clocks_skip_or_repeat_comes_once(day):
    london = ZoneInfo("Europe/London")
    first = next_moment(time(1, 30), london, datetime.combine(day, time(), UTC))
    second = next_moment(time(1, 30), london, first)
    assert [(moment.astimezone(london).date() - day).days for moment in (first, second)] == [0, 1]
