"""Finding a time zone from a city, a country, a zone's own name or an offset."""

import re
import unicodedata
from collections import defaultdict
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from importlib.resources import files

import yaml
from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?:[:.]?(\d\d))?")
# The database has no plain zones for these offsets, but each is one country's all year.
_PART_HOURS = {"+3:30": "Asia/Tehran", "+5:30": "Asia/Kolkata", "+5:45": "Asia/Kathmandu"}
_FILLER = re.compile(r"^(?:.*\b(?:in|near|from) )?(?:the )?| (?:standard )?time(?: ?zone)?$")
_LONGEST = 80
_SHORTEST_TO_CORRECT = 5


def find_zone(text: str) -> str | None:
    """The zone's name in the time zone database."""
    typed = text[:_LONGEST].strip().casefold().replace("−", "-")
    if offset := _OFFSET.fullmatch(typed):
        if offset[3] not in (None, "00"):
            return _PART_HOURS.get(f"{offset[1]}{int(offset[2])}:{offset[3]}")
        # The database writes these with the sign reversed.
        hours = -int(offset[1] + offset[2])
        return f"Etc/GMT{hours:+d}" if -14 <= hours <= 12 else None
    places = _places()
    names = [_plain(_FILLER.sub("", part.strip())) for part in (typed, *typed.split(","))]
    if "," in typed and names[0] not in places:
        # In "Perth, Scotland" the second part says which one is meant.
        names = [names[-1], names[1]]
    for name in names:
        if name in places:
            return places[name]
    name = names[-1]
    if len(name) < _SHORTEST_TO_CORRECT:
        return None
    close = extract(name, list(places), scorer=OSA.distance, score_cutoff=1)
    zones = {places[match] for match, *_ in close}
    return zones.pop() if len(zones) == 1 else None


def zone_label(zone: str) -> str:
    if zone.startswith("Etc/GMT"):
        return f"UTC{-int(zone.removeprefix('Etc/GMT')):+d}"
    return zone.rpartition("/")[2].replace("_", " ")


def moment_on(day: date, at: time, zone: tzinfo) -> datetime:
    """In UTC. A time that the clocks skip falls just after the change; a doubled one, first."""
    return datetime.combine(day, at, zone).astimezone(UTC)


def next_moment(at: time, zone: tzinfo, after: datetime, earliest: date = date.min) -> datetime:
    """When local clocks next show that time, on the earliest day or later."""
    day = max(after.astimezone(zone).date(), earliest)
    moment = moment_on(day, at, zone)
    return moment if moment > after else moment_on(day + timedelta(days=1), at, zone)


@cache
def _places() -> dict[str, str]:
    database = files("tzdata")

    def table(name: str) -> list[list[str]]:
        lines = (database / "zoneinfo" / name).read_text("utf-8").splitlines()
        return [line.split("\t") for line in lines if not line.startswith("#")]

    zones_of: dict[str, list[str]] = defaultdict(list)
    for country, _, zone, *_ in table("zone.tab"):
        zones_of[country].append(zone)
    every = [zone for zone in (database / "zones").read_text("utf-8").split() if "GMT" not in zone]
    places = {_plain(zone_label(zone)): zone for zone in every if "/" in zone}
    places |= {_plain(zone): zone for zone in every}
    places |= {_plain(zone_label(zone)): zone for zones in zones_of.values() for zone in zones}
    places |= {
        _plain(name): zones_of[code][0]
        for code, name in table("iso3166.tab")
        if len(zones_of[code]) == 1
    }
    known = yaml.load((files(__package__) / "places.yaml").read_bytes(), yaml.CBaseLoader)
    return places | {
        _plain(name): zone for zone, names in known.items() for name in names.split(",")
    }


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return " ".join(re.findall(r"[a-z0-9]+", letters))
